package org.inlay.core.internal.settings;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IConfigurationElement;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EcoreFactory;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.inlay.core.Ref;
import org.inlay.core.SectionRule;
import org.inlay.core.Settings;
import org.inlay.core.files.Folder;
import org.inlay.core.internal.model.ModelReadResult;
import org.inlay.core.internal.plugins.Extensions;
import org.inlay.core.internal.plugins.PluginGuard;
import org.inlay.core.internal.types.TypeExtensions;
import org.inlay.core.problems.Location;
import org.inlay.core.problems.Problem;
import org.inlay.core.problems.Refusal;
import org.inlay.core.problems.Wording;

/**
 * The plug-ins' sections in one version of {@code inlay.yaml}, under the keys that the {@code settings} extension point
 * registers. Each section is parsed on first use.
 */
public final class SettingsSections {
    /** The rule id of an error in a section, which holds up only what depends on that section. */
    public static final String RULE = "bad-section";

    private record ParsedSection(Optional<EObject> section, List<Problem> problems) {}

    private final byte[] text;
    private final Map<String, ParsedSection> read = new ConcurrentHashMap<>();

    public SettingsSections(Folder folder) {
        this.text = folder.read(Settings.FILE).orElse(new byte[0]);
    }

    static boolean isKey(String key) {
        return Extensions.of("settings").stream()
                .anyMatch(element -> key.equalsIgnoreCase(element.getAttribute("key")));
    }

    public boolean sameAs(SettingsSections other) {
        return Arrays.equals(text, other.text);
    }

    /** Reads the file again. Returns this same object if the file is unchanged. */
    public SettingsSections reread(Folder folder) {
        SettingsSections now = new SettingsSections(folder);
        return now.sameAs(this) ? this : now;
    }

    public Optional<EObject> get(String key) {
        return read(key).section();
    }

    public List<Problem> problems() {
        List<Problem> problems = new ArrayList<>();
        Extensions.forEach(
                "settings",
                element -> problems.addAll(
                        read(Extensions.required(element, "key")).problems()));
        return problems;
    }

    /** @throws Refusal if the section cannot be read, or would have errors afterwards */
    public static byte[] edit(byte[] text, String key, Consumer<EObject> change) {
        ModelReadResult reading = parse(text, key);
        if (!reading.isComplete()) {
            throw Refusal.of(
                    Wording.quote(key) + " in " + Settings.FILE + " cannot be changed until it can be read",
                    reading.problems());
        }
        EObject section = sectionIn(reading);
        change.accept(section);
        Refusal.throwIfPresent(check(key, reading).stream().findFirst().map(Problem::message));
        return SettingsFormat.FILE
                .write(Optional.of(text), reading.root(), (holder, target) -> Ref.to(target))
                .orElseThrow();
    }

    private ParsedSection read(String key) {
        return read.computeIfAbsent(key, absent -> {
            ModelReadResult reading = parse(text, key);
            List<Problem> problems = new ArrayList<>(reading.isComplete() ? check(key, reading) : List.of());
            reading.problems()
                    .forEach(problem -> problems.add(
                            problem.isError() ? Problem.error(problem.location(), RULE, problem.message()) : problem));
            return new ParsedSection(
                    Optional.of(sectionIn(reading))
                            .filter(section -> problems.stream().noneMatch(Problem::isError)),
                    problems);
        });
    }

    private static List<Problem> check(String key, ModelReadResult reading) {
        List<Problem> errors = new ArrayList<>();
        IConfigurationElement element = element(key);
        if (Extensions.optional(element, "rule").isPresent()) {
            SectionRule rule = Extensions.create(element, "rule", SectionRule.class);
            PluginGuard.run(
                    rule,
                    () -> rule.check(
                            sectionIn(reading),
                            (at, message) -> errors.add(Problem.error(
                                    reading.locate(at).orElse(Location.startOf(Settings.FILE)), RULE, message))));
        }
        return errors;
    }

    /** Reads the file as an object whose one feature is the section. */
    private static ModelReadResult parse(byte[] text, String key) {
        EReference feature = EcoreFactory.eINSTANCE.createEReference();
        feature.setName(key);
        feature.setContainment(true);
        feature.setEType(TypeExtensions.classIn(element(key)));
        EClass holder = EcoreFactory.eINSTANCE.createEClass();
        holder.getEStructuralFeatures().add(feature);
        EcoreFactory.eINSTANCE.createEPackage().getEClassifiers().add(holder);
        ModelReadResult reading = new ModelReadResult(EcoreUtil.create(holder));
        SettingsFormat.FILE.read(text, reading, key::equalsIgnoreCase);
        return reading;
    }

    /** A section that is left out has its defaults. */
    private static EObject sectionIn(ModelReadResult reading) {
        EReference feature = reading.root().eClass().getEReferences().get(0);
        if (!reading.root().eIsSet(feature)) {
            reading.root().eSet(feature, EcoreUtil.create(feature.getEReferenceType()));
        }
        return (EObject) reading.root().eGet(feature);
    }

    private static IConfigurationElement element(String key) {
        return Extensions.of("settings").stream()
                .filter(element -> key.equals(element.getAttribute("key")))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no plug-in has registered the section " + key));
    }
}
