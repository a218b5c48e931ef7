title: Stop putting the account address on the Mixpanel profile
declared:
  - {data: accounts, practices: [processing], purposes: [functionality]}
  - {data: accounts, practices: [sharing], purposes: [analytics]}
base:
  app/src/main/java/com/example/flashdeck/profile/ProfileHeader.kt: |
    package com.example.flashdeck.profile

    import android.accounts.AccountManager
    import android.widget.TextView
    import com.mixpanel.android.mpmetrics.MixpanelAPI

    class ProfileHeader(private val owner: TextView, private val mixpanel: MixpanelAPI) {
        fun bind(deckCount: Int) {
            val address = AccountManager.get(owner.context).accounts.firstOrNull()?.name ?: return
            owner.text = address
            mixpanel.people.run {
                set("\$email", address)
                set("decks", deckCount)
            }
        }
    }
head:
  app/src/main/java/com/example/flashdeck/profile/ProfileHeader.kt: |
    package com.example.flashdeck.profile

    import android.accounts.AccountManager
    import android.widget.TextView
    import com.mixpanel.android.mpmetrics.MixpanelAPI

    class ProfileHeader(private val owner: TextView, private val mixpanel: MixpanelAPI) {
        fun bind(deckCount: Int) {
            val address = AccountManager.get(owner.context).accounts.firstOrNull()?.name ?: return
            owner.text = address
            mixpanel.people.run {
                set("decks", deckCount)
            }
        }
    }
expect: []
