package org.inlay.core.exchange;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.internal.plugins.Plugins;
import org.inlay.core.problems.Refusal;

/** What a bundle needs to offer an extension point of its own, whose faulty contributions are reported as the core's are. */
public final class Contributions {
    private Contributions() {}

    /** The objects that the {@code class} attributes of a point name, by another attribute. One that cannot be made is left out. */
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
        return Plugins.call(contribution, work);
    }
}
