title: Let shop pages paste a copied coupon
declared: []
base:
  app/src/main/java/com/example/couponhub/web/ShopBridge.java: |
    package com.example.couponhub.web;

    import android.content.Context;
    import android.webkit.JavascriptInterface;
    import android.webkit.WebView;

    public class ShopBridge {
        private final Context context;

        public ShopBridge(WebView shop, String shopUrl) {
            context = shop.getContext();
            shop.addJavascriptInterface(this, "CouponHub");
            shop.loadUrl(shopUrl);
        }

        @JavascriptInterface
        public int bridgeVersion() {
            return 1;
        }
    }
head:
  app/src/main/java/com/example/couponhub/web/ShopBridge.java: |
    package com.example.couponhub.web;

    import android.content.ClipData;
    import android.content.ClipboardManager;
    import android.content.Context;
    import android.webkit.JavascriptInterface;
    import android.webkit.WebView;

    public class ShopBridge {
        private final Context context;

        public ShopBridge(WebView shop, String shopUrl) {
            context = shop.getContext();
            shop.addJavascriptInterface(this, "CouponHub");
            shop.loadUrl(shopUrl);
        }

        @JavascriptInterface
        public int bridgeVersion() {
            return 2;
        }

        @JavascriptInterface
        public String pasteCoupon() {
            ClipData clip = context.getSystemService(ClipboardManager.class).getPrimaryClip();
            if (clip == null) return "";
            return clip.getItemAt(0).coerceToText(context).toString();
        }
    }
expect:
  - data: clipboard
    practice: sharing
    purpose: functionality
    at: return clip.getItemAt(0).coerceToText(context).toString()
