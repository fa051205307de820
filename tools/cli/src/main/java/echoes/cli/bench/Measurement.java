package echoes.cli.bench;

import com.fasterxml.jackson.annotation.JsonProperty;

/** Latencies are from sending a request to having read all of its outcome. Starting a run counts as an action. */
record Measurement(
        int players,
        long actions,
        double actionsPerSecond,
        @JsonProperty("p50_ms") double p50Ms,
        @JsonProperty("p99_ms") double p99Ms) {}
