package org.inlay.ui.internal.formats;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.core.exchange.Exporter;
import org.inlay.core.output.ExportRequest;
import org.inlay.core.problems.Refusal;
import org.inlay.ui.editor.ModelLabels;

/** A text field for each option that a format declares. A blank field leaves its option out. */
public final class OptionFields {
    private final Map<String, CheckedField<Text>> fields = new LinkedHashMap<>();

    /** Adds the fields to a grid, given the options' descriptions and values by name. */
    public OptionFields(Composite grid, Map<String, String> declared, Map<String, String> values, Runnable changed) {
        Map<String, String> shown = new LinkedHashMap<>(declared);
        values.keySet().forEach(name -> shown.putIfAbsent(name, ""));
        shown.forEach((name, description) -> fields.put(
                name,
                CheckedField.text(
                        grid, ModelLabels.ofName(name), description, values.getOrDefault(name, ""), changed)));
    }

    /** Returns why an export format does not accept an option's value, if it does not. */
    public static Optional<String> objection(String format, String option, String value) {
        if (!Exporter.options(format).containsKey(option)) {
            return Optional.of("the format has no such option; clear the field");
        }
        try {
            new ExportRequest(format, Map.of(option, value)).checkOptions();
            return Optional.empty();
        } catch (Refusal refusal) {
            return Optional.of(refusal.getMessage().replace("--" + option, "the value"));
        }
    }

    /** The options that are filled in. */
    public Map<String, String> values() {
        Map<String, String> values = new TreeMap<>();
        fields.forEach(
                (name, field) -> values.put(name, field.control().getText().strip()));
        values.values().removeIf(String::isEmpty);
        return values;
    }

    /** Explains at each field why an export format does not accept its value. Returns true if it accepts them all. */
    public boolean checkForExport(String format) {
        Map<String, String> values = values();
        boolean areRight = true;
        for (String name : fields.keySet()) {
            areRight &= fields.get(name)
                    .show(Optional.ofNullable(values.get(name)).flatMap(value -> objection(format, name, value)));
        }
        return areRight;
    }
}
