package echoes.settings;

import echoes.contracts.unit.Hours;
import java.net.URI;
import java.time.Duration;
import org.eclipse.microprofile.config.spi.Converter;

/** Converters that also validate. The stock ones take {@code ture} for false, and accept {@code -5s}. */
public final class StrictConverters {
    private StrictConverters() {}

    public record Flag() implements Converter<Boolean> {
        @Override
        public Boolean convert(String text) {
            require(text.matches("(?i)true|false"), "true or false");
            return Boolean.valueOf(text);
        }
    }

    public record SmallCount() implements Converter<Integer> {
        @Override
        public Integer convert(String text) {
            require(text.matches("[1-9]\\d{0,4}"), "a whole number from 1 to 99999");
            return Integer.valueOf(text);
        }
    }

    public record LargeCount() implements Converter<Integer> {
        @Override
        public Integer convert(String text) {
            require(text.matches("[1-9]\\d{0,8}"), "a whole number from 1 to 999999999");
            return Integer.valueOf(text);
        }
    }

    public record Delay() implements Converter<Duration> {
        @Override
        public Duration convert(String text) {
            String expected = "a time from 0s to 60m, such as 5s or 500ms";
            require(text.matches("\\d{1,7}(\\.\\d{1,3})?(ms|s|m|)"), expected);
            long unit = text.endsWith("ms") ? 1 : text.endsWith("m") ? 60_000 : 1000;
            Duration delay = Duration.ofMillis(Math.round(Double.parseDouble(text.replaceAll("[ms]", "")) * unit));
            require(delay.compareTo(Duration.ofHours(1)) <= 0, expected);
            return delay;
        }
    }

    public record Weeks() implements Converter<Hours> {
        @Override
        public Hours convert(String text) {
            require(
                    text.matches("\\d{1,4}(\\.\\d{1,6})?") && Double.parseDouble(text) >= 0.5,
                    "a number of weeks from 0.5 to 9999");
            return Hours.ofWeeks(Double.parseDouble(text));
        }
    }

    public record Origin() implements Converter<URI> {
        @Override
        public URI convert(String text) {
            require(
                    text.matches("https?://([\\w.-]+|\\[[\\p{XDigit}:.]+])(:\\d{1,5})?/?"),
                    "an address with no path, such as https://echoes.example.com");
            return URI.create(text.replaceFirst("/$", ""));
        }
    }

    public record Issuer() implements Converter<String> {
        @Override
        public String convert(String text) {
            require(
                    text.matches("https://[^\\s?#]+|http://(localhost|127\\.0\\.0\\.1)(:\\d+)?(/[^\\s?#]*)?"),
                    "an https URL");
            return text;
        }
    }

    private static void require(boolean valid, String expected) {
        if (!valid) {
            throw new IllegalArgumentException("must be " + expected);
        }
    }
}
