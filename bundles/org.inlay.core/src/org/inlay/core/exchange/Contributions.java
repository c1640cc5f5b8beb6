package org.inlay.core.exchange;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Refusal;

/**
 * Lets a bundle read its own extension point. Faulty contributions are reported in the same way as for the core's
 * extension points.
 */
public final class Contributions {
    private Contributions() {}

    /**
     * Instantiates the {@code class} attribute of each contribution to a point, and maps the objects by the attribute
     * named {@code key}. A contribution that cannot be instantiated is reported and left out.
     */
    public static <T> Map<String, T> byKey(String point, String key, Class<T> kind) {
        Map<String, T> made = new LinkedHashMap<>();
        Extensions.forEach(
                point,
                element ->
                        made.putIfAbsent(Extensions.required(element, key), Extensions.create(element, "class", kind)));
        return made;
    }

    /** @throws Refusal that names the plug-in, if a call into one of its objects fails */
    public static <T> T call(Object contribution, Supplier<T> work) {
        return PluginGuard.call(contribution, work);
    }
}
