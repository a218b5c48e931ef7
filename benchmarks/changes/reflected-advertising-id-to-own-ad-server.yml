title: Cap house ads per device without linking Play services
declared: []
base:
  app/src/main/java/com/example/puzzlepop/ads/HouseAdLoader.java: |
    package com.example.puzzlepop.ads;

    import android.content.Context;

    import java.io.IOException;
    import java.io.InputStream;
    import java.net.URL;

    public class HouseAdLoader {
        public InputStream requestAd(Context context, String slot) throws IOException {
            String url = "https://ads.puzzlepop.example.com/serve?slot=" + slot;
            return new URL(url).openStream();
        }
    }
head:
  app/src/main/java/com/example/puzzlepop/ads/PlayServicesShim.java: |
    package com.example.puzzlepop.ads;

    import android.content.Context;

    import java.lang.reflect.Method;

    final class PlayServicesShim {
        private static final String CLIENT = "com.google.android.gms.ads.identifier.AdvertisingIdClient";

        static String token(Context context) {
            try {
                Method lookup = Class.forName(CLIENT).getMethod("getAdvertisingIdInfo", Context.class);
                Object info = lookup.invoke(null, context);
                return (String) info.getClass().getMethod("getId").invoke(info);
            } catch (ReflectiveOperationException e) {
                return "";
            }
        }
    }
  app/src/main/java/com/example/puzzlepop/ads/HouseAdLoader.java: |
    package com.example.puzzlepop.ads;

    import android.content.Context;

    import java.io.IOException;
    import java.io.InputStream;
    import java.net.URL;

    public class HouseAdLoader {
        public InputStream requestAd(Context context, String slot) throws IOException {
            String url = "https://ads.puzzlepop.example.com/serve?slot=" + slot;
            url += "&cap=" + PlayServicesShim.token(context);
            return new URL(url).openStream();
        }
    }
expect:
  - data: advertising_id
    practice: collecting
    purpose: advertisement
    at: new URL(url).openStream()
