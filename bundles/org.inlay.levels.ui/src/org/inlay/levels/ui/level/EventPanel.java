package org.inlay.levels.ui.level;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Kinds;
import org.inlay.core.problems.Refusal;
import org.inlay.levels.EntityResolver;
import org.inlay.levels.EventEdits;
import org.inlay.levels.Levels;
import org.inlay.levels.Waves;
import org.inlay.levels.model.Entity;
import org.inlay.levels.model.Event;
import org.inlay.levels.model.EventContent;
import org.inlay.levels.model.Level;
import org.inlay.levels.model.LevelsPackage.Literals;
import org.inlay.levels.model.Variation;
import org.inlay.levels.model.Wave;
import org.inlay.levels.ui.ComponentsForm;
import org.inlay.ui.editor.ModelLabels;
import org.inlay.ui.form.SidePanel;
import org.inlay.ui.widgets.FormControls;

/**
 * The level editor's side panel. It shows the fields of the selected event, or else the level's. For a wave it also
 * shows the components, either of all members or of the selected one.
 */
final class EventPanel {
    private static final int WIDTH = 380;
    private static final String ALL = "The whole wave";
    private static final Set<EStructuralFeature> IN_COMPONENTS_FORM = Set.of(
            Literals.WAVE__MEMBERS,
            Literals.VARIATION__COMPONENTS,
            Literals.VARIATION__OVERRIDES,
            Literals.VARIATION__WITHOUT);

    private final LevelEditor editor;
    private final SidePanel panel;

    /** One member of a wave. The wave may have no entry for the member yet. */
    private record MemberInput(Wave wave, int number) implements ComponentsForm.Input {
        @Override
        public Optional<Variation> variation() {
            return Waves.member(wave, number).map(Variation.class::cast);
        }

        @Override
        public Optional<Entity> template() {
            return variation().flatMap(EntityResolver::templateOf).or(() -> Optional.ofNullable(wave.getTemplate()));
        }

        @Override
        public void change(Consumer<Variation> change) {
            Waves.edit(wave, number, change::accept);
        }

        @Override
        public Optional<Variation> parent() {
            return variation().flatMap(EntityResolver::parentOf).or(() -> Optional.of(wave));
        }
    }

    /** All members of a wave together. */
    private record WaveInput(Wave wave) implements ComponentsForm.Input {
        @Override
        public Optional<Variation> variation() {
            return Optional.of(wave);
        }

        @Override
        public Optional<Entity> template() {
            return Optional.ofNullable(wave.getTemplate());
        }

        @Override
        public void change(Consumer<Variation> change) {
            change.accept(wave);
        }
    }

    EventPanel(Composite parent, LevelEditor editor) {
        this.editor = editor;
        this.panel = new SidePanel(parent, editor, WIDTH);
    }

    void refresh() {
        Event event = editor.selectedEvent().orElse(null);
        if (event == null) {
            Level level = editor.analysis().level();
            panel.show(List.of(level, level.getMap() == null), () -> createLevel(level));
        } else if (editor.selectedMember().isPresent()) {
            MemberInput member = new MemberInput(
                    (Wave) event.getContent(), editor.selectedMember().getAsInt());
            ComponentsForm form = new ComponentsForm(panel, member);
            panel.show(
                    List.of(event.getName(), member.number),
                    List.of(member, form.layoutKey()),
                    () -> createMember(event, member, form));
        } else if (event.getContent() instanceof Wave wave) {
            ComponentsForm form = new ComponentsForm(panel, new WaveInput(wave));
            panel.show(event.getName(), List.of(wave, form.layoutKey()), () -> {
                createEvent(event);
                createMemberChoice(event, wave);
                form.create();
            });
        } else {
            panel.show(event.getContent(), () -> createEvent(event));
        }
    }

    private void createLevel(Level level) {
        panel.heading("Level", SidePanel.COLUMNS);
        panel.row(level, Literals.LEVEL__MAP);
        if (level.getMap() == null) {
            panel.row(level, Literals.LEVEL__SIZE);
        }
        Stream.of(Literals.LEVEL__VIEW, Literals.LEVEL__SCROLL, Literals.LEVEL__FOLLOW)
                .forEach(field -> panel.row(level, field));
    }

    private void createEvent(Event event) {
        EventContent content = event.getContent();
        panel.heading(
                ModelLabels.ofName(Kinds.nameOf(content)) + (Kinds.isUnknown(content) ? " (not installed)" : ""),
                SidePanel.COLUMNS);
        panel.field(Literals.EVENT__NAME, event::getName, typed -> {
            String name = typed.map(text -> text.toString().strip()).orElse("");
            Refusal.throwIfPresent(EventEdits.whyInvalidName(event, name));
            editor.session().edit("Rename Event", () -> event.setName(name));
        });
        panel.span(SidePanel.COLUMNS - 1);
        panel.row(event, Literals.EVENT__JOIN);
        Levels.fields(content.eClass()).stream()
                .filter(field -> !IN_COMPONENTS_FORM.contains(field))
                .forEach(field -> panel.row(content, field));
    }

    private void createMember(Event event, MemberInput member, ComponentsForm form) {
        createMemberChoice(event, member.wave);
        for (EStructuralFeature field : List.of(Literals.VARIATION__TEMPLATE, Literals.MEMBER__OFFSET)) {
            panel.field(
                    field,
                    () -> member.variation()
                            .map(variation -> variation.eGet(field))
                            .orElse(field.getDefaultValue()),
                    value -> editor.session()
                            .edit(
                                    "Set " + ModelLabels.of(field),
                                    () -> member.change(variation ->
                                            variation.eSet(field, value.orElse(field.getDefaultValue())))));
            panel.span(SidePanel.COLUMNS - 1);
        }
        form.create();
    }

    private void createMemberChoice(Event event, Wave wave) {
        panel.label("Member");
        Combo choice = new Combo(panel.grid(), SWT.READ_ONLY);
        panel.span(SidePanel.COLUMNS - 1);
        choice.addListener(
                SWT.Selection,
                chosen -> editor.selectLater(
                        event,
                        IntStream.of(choice.getSelectionIndex() - 1)
                                .filter(number -> number >= 0)
                                .findAny()));
        panel.onRefresh(() -> {
            String[] items = Stream.concat(
                            Stream.of(ALL),
                            IntStream.range(0, Waves.count(wave))
                                    .mapToObj(number ->
                                            number + (Waves.member(wave, number).isPresent() ? ", which differs" : "")))
                    .toArray(String[]::new);
            FormControls.setItems(choice, items);
            choice.select(editor.selectedMember().orElse(-1) + 1);
        });
    }
}
