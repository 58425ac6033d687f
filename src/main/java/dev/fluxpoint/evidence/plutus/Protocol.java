package dev.fluxpoint.evidence.plutus;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fluxpoint.evidence.Json;
import dev.fluxpoint.ratchet.CannotCheck;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The chain's limits and prices.
 *
 * @param file where they were read; empty for those built in
 * @param source the same, for a person
 * @param limits for one transaction
 * @param prices in lovelace for each byte or unit
 * @param referencePrice in lovelace for each byte of reference scripts, in the first tier
 */
record Protocol(
        String file, String source, Map<Cost, Long> limits, Map<Cost, BigDecimal> prices, BigDecimal referencePrice) {
    static final Protocol MAINNET = new Protocol(
            "",
            "mainnet at epoch 658",
            Map.of(Cost.BYTES, 16_384L, Cost.MEM, 16_500_000L, Cost.CPU, 10_000_000_000L),
            Map.of(
                    Cost.BYTES,
                    new BigDecimal("44"),
                    Cost.MEM,
                    new BigDecimal("0.0577"),
                    Cost.CPU,
                    new BigDecimal("0.0000721")),
            new BigDecimal("15"));

    /** About the least that a transaction needs beside its scripts: one input, one output, a fee and a signature. */
    static final long ENVELOPE = 200;

    /** A constant of the Conway ledger, as are the tiers. */
    static final long MAX_REFERENCE_BYTES = 204_800;

    private static final long TIER = 25_600;
    private static final BigDecimal TIER_FACTOR = new BigDecimal("1.2");

    /** For each layout: the limits and then the prices, in the order of {@link Cost}, and the reference price. */
    private static final List<String> LAYOUTS = List.of(
            "maxTxSize maxTxExecutionUnits/memory maxTxExecutionUnits/steps txFeePerByte executionUnitPrices/priceMemory executionUnitPrices/priceSteps minFeeRefScriptCostPerByte",
            "maxTxSize maxTxExecutionUnits/exUnitsMem maxTxExecutionUnits/exUnitsSteps txFeePerByte executionUnitPrices/priceMemory executionUnitPrices/priceSteps minFeeRefScriptCostPerByte",
            "max_tx_size max_tx_ex_mem max_tx_ex_steps min_fee_a price_mem price_step min_fee_ref_script_cost_per_byte",
            "maxTransactionSize/bytes maxExecutionUnitsPerTransaction/memory maxExecutionUnitsPerTransaction/cpu minFeeCoefficient scriptExecutionPrices/memory scriptExecutionPrices/cpu minFeeReferenceScripts/base");

    /** A file may leave figures out, and mainnet's stand in; it must give at least one limit. */
    static Protocol read(String file, byte[] bytes) {
        JsonNode whole = Json.parse(file, bytes);
        JsonNode root = whole.isArray()
                ? whole.valueStream()
                        .max(Comparator.comparingLong(
                                epoch -> epoch.path("epoch_no").asLong()))
                        .orElse(whole)
                : whole.has("result") ? whole.path("result") : whole;
        List<String> keys = LAYOUTS.stream()
                .map(layout -> List.of(layout.split(" ", -1)))
                .filter(layout -> given(root, layout) > 0)
                .max(Comparator.comparingLong(layout -> given(root, layout)))
                .filter(layout -> given(root, layout) == 3 || !hasOtherLimit(root, "", layout))
                .orElseThrow(
                        () -> new CannotCheck(
                                file
                                        + " holds no protocol parameters in a known layout. Save them from cardano-cli, Blockfrost, Koios or Ogmios."));
        Map<Cost, Long> limits = new HashMap<>(MAINNET.limits);
        Map<Cost, BigDecimal> prices = new HashMap<>(MAINNET.prices);
        for (Cost cost : Cost.values()) {
            int column = List.of(Cost.values()).indexOf(cost);
            String limit = keys.get(column);
            at(root, limit).ifPresent(value -> limits.put(cost, Json.count(file, limit, value)));
            price(file, root, keys.get(column + 3)).ifPresent(price -> prices.put(cost, price));
        }
        if (limits.containsValue(0L)) {
            throw new CannotCheck(file + " gives a limit of 0. Save the protocol parameters again.");
        }
        String source = given(root, keys) < 3 ? file + ", and " + MAINNET.source + " for what it leaves out" : file;
        return new Protocol(
                file, source, limits, prices, price(file, root, keys.get(6)).orElse(MAINNET.referencePrice));
    }

    long limit(Cost cost) {
        return limits.getOrDefault(cost, 0L);
    }

    /** What those bytes and units add to a transaction's fee, in lovelace. The ledger rounds up. */
    BigDecimal fee(Map<Cost, Long> costs) {
        return costs.entrySet().stream()
                .map(cost -> prices.getOrDefault(cost.getKey(), BigDecimal.ZERO)
                        .multiply(BigDecimal.valueOf(cost.getValue())))
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .setScale(0, RoundingMode.CEILING);
    }

    /** In lovelace. The ledger rounds down. */
    BigDecimal referenceFee(long bytes) {
        BigDecimal fee = BigDecimal.ZERO;
        BigDecimal price = referencePrice;
        for (long left = bytes; left > 0; left -= TIER) {
            fee = fee.add(price.multiply(BigDecimal.valueOf(Math.min(left, TIER))));
            price = price.multiply(TIER_FACTOR);
        }
        return fee.setScale(0, RoundingMode.FLOOR);
    }

    private static long given(JsonNode root, List<String> layout) {
        return layout.stream().limit(3).filter(key -> at(root, key).isPresent()).count();
    }

    /** Whether a limit for a transaction stands under a name that the layout lacks, so that it was not left out. */
    private static boolean hasOtherLimit(JsonNode node, String path, List<String> layout) {
        return node.isObject()
                ? node.propertyStream()
                        .anyMatch(key -> hasOtherLimit(key.getValue(), path + "/" + key.getKey(), layout))
                : path.matches("(?i)/max.*(tx|transaction).*") && !layout.contains(path.substring(1));
    }

    private static Optional<JsonNode> at(JsonNode root, String key) {
        return Optional.of(root.at("/" + key)).filter(value -> !value.isMissingNode() && !value.isNull());
    }

    /** A decimal, or a fraction as Ogmios or an older cardano-cli writes it. */
    private static Optional<BigDecimal> price(String file, JsonNode root, String key) {
        return at(root, key).map(value -> {
            String text = value.isObject()
                    ? value.path("numerator").asText() + "/"
                            + value.path("denominator").asText()
                    : value.asText();
            if (!text.matches("\\d{1,20}(/0*[1-9]\\d{0,19}|(\\.\\d{1,40})?([eE][-+]?\\d{1,2})?)")) {
                throw new CannotCheck(file + ": `" + key + "` must be a price, and is " + value + ".");
            }
            String[] sides = (text + "/1").split("/", -1);
            return new BigDecimal(sides[0]).divide(new BigDecimal(sides[1]), MathContext.DECIMAL128);
        });
    }
}
