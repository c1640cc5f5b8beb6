package org.inlay.core.internal.plugins;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.core.runtime.Platform;
import org.inlay.core.problems.Refusal;

/** The contributions to the core's extension points. */
public final class Extensions {
    private Extensions() {}

    /**
     * Returns the contributions to a point: Inlay's own first, then the others by bundle, each in {@code plugin.xml}
     * order.
     */
    public static List<IConfigurationElement> of(String point) {
        return Stream.of(Platform.getExtensionRegistry()
                        .getConfigurationElementsFor(point.contains(".") ? point : "org.inlay.core." + point))
                .sorted(Comparator.comparing((IConfigurationElement element) -> !isOwn(element))
                        .thenComparing(Extensions::bundleOf))
                .toList();
    }

    /**
     * Returns the contributions by the attribute that names them. A plug-in's contribution overrides Inlay's own of the
     * same name.
     */
    public static Map<String, IConfigurationElement> byName(String point, String attribute) {
        Map<String, IConfigurationElement> named = new LinkedHashMap<>();
        forEach(
                point,
                element -> named.merge(
                        required(element, attribute),
                        element,
                        (first, second) -> isOwn(first) && !isOwn(second) ? second : first));
        return named;
    }

    /** The contributions by their {@code format} attribute. None is loaded until it is asked for. */
    public static <T> Map<String, Supplier<T>> byFormat(String point, Class<T> kind) {
        Map<String, Supplier<T>> formats = new TreeMap<>();
        byName(point, "format").forEach((format, element) -> formats.put(format, () -> create(element, "class", kind)));
        return formats;
    }

    /** The options that a format declares, each with its description. */
    public static Map<String, String> options(String point, String format) {
        Map<String, String> options = new LinkedHashMap<>();
        Stream.ofNullable(byName(point, "format").get(format))
                .flatMap(element -> Stream.of(element.getChildren("option")))
                .forEach(option -> optional(option, "name")
                        .ifPresent(name -> options.put(
                                name, optional(option, "description").orElse(""))));
        return options;
    }

    /**
     * Runs an action on each contribution. If the action fails, the contribution is skipped and every check reports it.
     */
    public static void forEach(String point, Consumer<IConfigurationElement> action) {
        for (IConfigurationElement element : of(point)) {
            try {
                action.accept(element);
            } catch (Refusal refusal) {
                PluginGuard.report(refusal.getMessage());
            } catch (RuntimeException | LinkageError e) {
                PluginGuard.report(
                        refusalFor(element, "has a <" + element.getName() + "> that is left out: " + e.getMessage())
                                .getMessage());
            }
        }
    }

    /** Instantiates the {@code class} attribute of each contribution. One that fails is reported and left out. */
    public static <T> List<T> instances(String point, Class<T> kind) {
        List<T> instances = new ArrayList<>();
        forEach(point, element -> instances.add(create(element, "class", kind)));
        return instances;
    }

    public static <T> T create(IConfigurationElement element, String attribute, Class<T> kind) {
        try {
            return kind.cast(element.createExecutableExtension(attribute));
        } catch (CoreException | ClassCastException | LinkageError e) {
            throw refusalFor(
                    element, "cannot provide " + element.getAttribute(attribute) + ": " + PluginGuard.rootCause(e));
        }
    }

    public static String required(IConfigurationElement element, String attribute) {
        return optional(element, attribute)
                .orElseThrow(
                        () -> refusalFor(element, "has a <" + element.getName() + "> without \"" + attribute + "\""));
    }

    public static Optional<String> optional(IConfigurationElement element, String attribute) {
        return Optional.ofNullable(element.getAttribute(attribute));
    }

    public static String bundleOf(IConfigurationElement element) {
        return element.getContributor().getName();
    }

    public static boolean isOwn(IConfigurationElement element) {
        return PluginGuard.isOwnBundle(bundleOf(element));
    }

    public static Refusal refusalFor(IConfigurationElement element, String what) {
        return Refusal.badInput("the plug-in " + bundleOf(element) + " " + what);
    }
}
