title: Record what people paste into the coupon box
declared: []
base:
  app/src/main/java/com/example/grocer/CouponBox.kt: |
    package com.example.grocer

    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable

    @Composable
    fun CouponBox(onOpen: () -> Unit) {
        Button(onClick = {
            onOpen()
        }) { Text("Add a coupon") }
    }
head:
  app/src/main/java/com/example/grocer/CouponBox.kt: |
    package com.example.grocer

    import androidx.compose.material3.Button
    import androidx.compose.material3.Text
    import androidx.compose.runtime.Composable
    import androidx.compose.ui.platform.LocalClipboardManager
    import com.posthog.PostHog

    @Composable
    fun CouponBox(onOpen: () -> Unit) {
        val clipboard = LocalClipboardManager.current
        Button(onClick = {
            val pasted = clipboard.getText()?.text.orEmpty()
            PostHog.capture("coupon_pasted", properties = mapOf("code" to pasted))
            onOpen()
        }) { Text("Add a coupon") }
    }
expect:
  - data: clipboard
    practice: sharing
    purpose: analytics
    at: PostHog.capture("coupon_pasted", properties = mapOf("code" to pasted))
