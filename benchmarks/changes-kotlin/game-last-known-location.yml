title: Save where the guards last saw the hero
declared: []
base:
  app/src/main/java/games/example/shadowkeep/ai/GuardMemory.kt: |
    package games.example.shadowkeep.ai

    data class Tile(val column: Int, val row: Int)

    class GuardMemory {
        private val sightings = mutableMapOf<String, Tile>()

        fun spotted(actor: String, column: Int, row: Int) {
            sightings[actor] = Tile(column, row)
        }
    }
  app/src/main/java/games/example/shadowkeep/save/Checkpoint.kt: |
    package games.example.shadowkeep.save

    import android.content.Context
    import androidx.core.content.edit
    import games.example.shadowkeep.ai.GuardMemory

    class Checkpoint(context: Context) {
        private val slot = context.getSharedPreferences("slot1", Context.MODE_PRIVATE)

        fun write(level: Int, tracker: GuardMemory) = slot.edit {
            putInt("level", level)
        }
    }
head:
  app/src/main/java/games/example/shadowkeep/ai/GuardMemory.kt: |
    package games.example.shadowkeep.ai

    data class Tile(val column: Int, val row: Int)

    class GuardMemory {
        private val sightings = mutableMapOf<String, Tile>()

        fun spotted(actor: String, column: Int, row: Int) {
            sightings[actor] = Tile(column, row)
        }

        fun getLastKnownLocation(actor: String) = sightings[actor]
    }
  app/src/main/java/games/example/shadowkeep/save/Checkpoint.kt: |
    package games.example.shadowkeep.save

    import android.content.Context
    import androidx.core.content.edit
    import games.example.shadowkeep.ai.GuardMemory

    class Checkpoint(context: Context) {
        private val slot = context.getSharedPreferences("slot1", Context.MODE_PRIVATE)

        fun write(level: Int, tracker: GuardMemory) = slot.edit {
            putInt("level", level)
            tracker.getLastKnownLocation("hero")?.let { (x, y) ->
                putInt("location_x", x)
                putInt("location_y", y)
            }
        }
    }
expect: []
