package org.inlay.core.internal.plugins;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.Platform;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleRevision;
import org.osgi.framework.wiring.FrameworkWiring;
import org.osgi.resource.Namespace;

/**
 * Installs the plug-ins that the launcher has found in {@code dropins/}. The platform's own reconciler is not used: it
 * writes a profile that concurrent commands would contend for, and silently ignores bundles that do not resolve.
 */
public final class Dropins {
    /**
     * The system property that lists the drop-ins' paths, one on each line. The launcher uses a fresh configuration
     * whenever they change.
     */
    private static final String PROPERTY = "inlay.dropins";

    private Dropins() {}

    /** An application must call this before it reads any extension. */
    public static void install() {
        List<String> paths = System.getProperty(PROPERTY, "").lines().toList();
        if (paths.isEmpty()) {
            return;
        }
        BundleContext context = FrameworkUtil.getBundle(Platform.class).getBundleContext();
        Map<Bundle, String> unresolved = new LinkedHashMap<>();
        for (String path : paths) {
            String name = "dropins/" + Path.of(path).getFileName();
            try {
                Bundle bundle = context.installBundle("reference:file:" + path);
                if (bundle.getSymbolicName() == null) {
                    PluginGuard.report(
                            name + " is left out, since it is no plug-in: its manifest has no Bundle-SymbolicName");
                } else if (bundle.getState() == Bundle.INSTALLED) {
                    unresolved.put(bundle, name);
                }
            } catch (BundleException e) {
                PluginGuard.report(
                        name + " is left out: " + PluginGuard.rootCause(e).getMessage());
            }
        }
        FrameworkWiring wiring =
                context.getBundle(Constants.SYSTEM_BUNDLE_LOCATION).adapt(FrameworkWiring.class);
        if (!unresolved.isEmpty() && !wiring.resolveBundles(unresolved.keySet())) {
            unresolved.forEach((bundle, name) -> {
                if (bundle.getState() == Bundle.INSTALLED) {
                    PluginGuard.report("the plug-in " + bundle.getSymbolicName() + " (" + name
                            + ") is left out, since it needs " + missing(wiring, bundle));
                }
            });
        }
    }

    private static String missing(FrameworkWiring wiring, Bundle bundle) {
        List<String> needs = bundle.adapt(BundleRevision.class).getRequirements(null).stream()
                .filter(requirement -> !Namespace.RESOLUTION_OPTIONAL.equals(
                        requirement.getDirectives().get(Namespace.REQUIREMENT_RESOLUTION_DIRECTIVE)))
                .filter(requirement -> wiring.findProviders(requirement).stream()
                        .allMatch(provider -> provider.getRevision().getWiring() == null))
                .map(Object::toString)
                .toList();
        return needs.isEmpty() ? "to be the only one of its name" : String.join(" and ", needs);
    }
}
