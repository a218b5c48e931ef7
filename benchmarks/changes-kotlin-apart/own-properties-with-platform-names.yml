title: Save the robot's state between levels
declared: []
base:
  app/src/main/java/games/example/rover/Rover.kt: |
    package games.example.rover

    data class Cell(val x: Int, val y: Int)

    class Rover(val deviceId: String = "R2", var lastLocation: Cell = Cell(0, 0), val accounts: List<Int> = listOf(100))
  app/src/main/java/games/example/rover/SaveGame.kt: |
    package games.example.rover

    import android.content.SharedPreferences
    import androidx.core.content.edit

    class SaveGame(private val prefs: SharedPreferences) {
        fun save(level: Int, client: Rover) = prefs.edit {
            putInt("level", level)
        }
    }
head:
  app/src/main/java/games/example/rover/SaveGame.kt: |
    package games.example.rover

    import android.content.SharedPreferences
    import androidx.core.content.edit

    class SaveGame(private val prefs: SharedPreferences) {
        fun save(level: Int, client: Rover) = prefs.edit {
            putInt("level", level)
            with(client) {
                putString("device_id", deviceId)
                putInt("x", lastLocation.x)
            }
            putInt("coins", client.accounts.sum())
        }
    }
expect: []
