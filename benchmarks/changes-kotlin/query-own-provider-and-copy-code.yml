title: Add a copy button for the next voucher code
declared: []
base:
  app/src/main/java/com/example/stampcard/wallet/VoucherActions.kt: |
    package com.example.stampcard.wallet

    import android.content.Context
    import androidx.core.net.toUri

    class VoucherActions(private val context: Context) {
        fun redeemAll() = context.contentResolver.delete(CONTENT_URI, null, null)

        companion object {
            private val CONTENT_URI = "content://com.example.stampcard.vouchers/active".toUri()
        }
    }
head:
  app/src/main/java/com/example/stampcard/wallet/VoucherActions.kt: |
    package com.example.stampcard.wallet

    import android.content.ClipData
    import android.content.ClipboardManager
    import android.content.Context
    import androidx.core.content.getSystemService
    import androidx.core.net.toUri

    class VoucherActions(private val context: Context) {
        fun redeemAll() = context.contentResolver.delete(CONTENT_URI, null, null)

        fun copyNextCode() {
            context.contentResolver.query(CONTENT_URI, arrayOf("code"), null, null, "expires")?.use {
                if (!it.moveToFirst()) return
                context.getSystemService<ClipboardManager>()?.setPrimaryClip(ClipData.newPlainText("Voucher", it.getString(0)))
            }
        }

        companion object {
            private val CONTENT_URI = "content://com.example.stampcard.vouchers/active".toUri()
        }
    }
expect: []
