package org.inlay.core.engine;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * A registered engine target.
 *
 * @param id as in {@code inlay.yaml}
 * @param preferred whether new projects use this engine by default
 */
public record Engine(String id, String label, boolean preferred, EngineTarget target) {
    private static List<Engine> installed;

    public static synchronized List<Engine> installed() {
        if (installed == null) {
            List<Engine> engines = new ArrayList<>();
            Extensions.forEach(
                    "engineTargets",
                    element -> engines.add(new Engine(
                            Extensions.required(element, "id"),
                            Extensions.required(element, "label"),
                            Boolean.parseBoolean(element.getAttribute("preferred")),
                            Extensions.create(element, "class", EngineTarget.class))));
            engines.sort(Comparator.comparing(engine -> !engine.target.usesIds()));
            installed = List.copyOf(engines);
        }
        return installed;
    }

    public static Optional<Engine> find(String id) {
        return installed().stream()
                .filter(engine -> engine.id.equalsIgnoreCase(id))
                .findFirst();
    }

    /** @throws Refusal if there is no such engine */
    public static Engine get(String id) {
        return find(id).orElseThrow(() -> Refusal.badInput(whyUnknown(id)));
    }

    public static String whyUnknown(String id) {
        return "there is no engine " + Wording.quote(id) + "; the engines are "
                + installed().stream().map(Engine::id).collect(Collectors.joining(", "));
    }

    /** The engine that new projects get. */
    public static Engine preferredOne() {
        return installed().stream()
                .max(Comparator.comparing(Engine::preferred))
                .orElseThrow(() -> Refusal.badInput("no engine target is installed"));
    }

    /** The engine whose files fit the folder best; among equals, a preferred one. */
    public static Engine detect(Folder folder) {
        Map<Engine, EngineTarget.Fit> fits = new HashMap<>();
        installed().forEach(engine -> fits.put(engine, engine.fit(folder)));
        return installed().stream()
                .max(Comparator.<Engine, EngineTarget.Fit>comparing(fits::get).thenComparing(Engine::preferred))
                .orElseThrow(() -> Refusal.badInput("no engine target is installed"));
    }

    /** Every target is asked about every folder, so a plug-in's failure here must not block the other targets. */
    EngineTarget.Fit fit(Folder folder) {
        try {
            return PluginGuard.call(target, () -> target.fit(folder));
        } catch (Refusal failure) {
            if (PluginGuard.isOwn(target)) {
                throw failure;
            }
            PluginGuard.report(failure.getMessage());
            return EngineTarget.Fit.NONE;
        }
    }
}
