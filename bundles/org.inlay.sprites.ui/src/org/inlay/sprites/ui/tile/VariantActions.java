package org.inlay.sprites.ui.tile;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.jface.dialogs.InputDialog;
import org.eclipse.jface.window.Window;
import org.inlay.core.Project;
import org.inlay.core.Ref;
import org.inlay.sprites.SpriteTypes;
import org.inlay.sprites.edits.TileEdits;
import org.inlay.sprites.model.Animation;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.TerrainCase;
import org.inlay.sprites.model.Variant;
import org.inlay.sprites.values.Reals;
import org.inlay.ui.Operations;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.ResourcePicker;
import org.inlay.ui.widgets.EditorAction;
import org.inlay.ui.widgets.EditorActions;
import org.inlay.ui.widgets.Icons;

/** The tile editor's actions that add variants to a case, and weigh them. */
final class VariantActions {
    private final TileEditor editor;
    private final Supplier<List<EObject>> cards;
    private final EditorAction addAction;
    private final EditorAction weightAction;

    /** @param cards gives the selected cards */
    VariantActions(TileEditor editor, EditorActions actions, Supplier<List<EObject>> cards) {
        this.editor = editor;
        this.cards = cards;
        addAction = actions.add("Add Variant…", this::addVariant)
                .icon(Icons.of(TileEditor.class, "stills"))
                .hint("Give the selected case a further picture")
                .disabledWhen(() -> EditorAction.reasonIf(
                        cards.get().stream().map(TileCards::caseOf).distinct().count() != 1, "Select one card first."));
        weightAction = actions.add("Weight…", this::changeWeight)
                .hint("Set how often the selected pictures are chosen")
                .disabledWhen(
                        () -> EditorAction.reasonIf(weighed().isEmpty(), "Select a variant, or a case that has some."));
    }

    EditorAction addAction() {
        return addAction;
    }

    EditorAction weightAction() {
        return weightAction;
    }

    /** Returns why a text is no weight, or null if it is one, as an input dialog expects. */
    static String whyNotWeight(String text) {
        return text.matches("\\d{0,9}\\.?\\d{1,9}") && Double.parseDouble(text) > 0
                ? null
                : "A weight is a number above 0, such as 3 or 0.5.";
    }

    private List<EObject> weighed() {
        return cards.get().stream()
                .filter(card -> !TileCards.caseOf(card).getVariants().isEmpty())
                .toList();
    }

    private void addVariant() {
        TerrainCase owner = TileCards.caseOf(cards.get().get(0));
        ResourcePicker.pick(
                        editor.session().openProject(),
                        type -> List.of(SpriteTypes.ANIMATION, SpriteTypes.SPRITE)
                                .contains(type.name()),
                        "Choose an Animation or a Sprite")
                .flatMap(art -> asAnimation(editor, art, "_variant"))
                .ifPresent(animation -> {
                    Variant variant = SpritesFactory.eINSTANCE.createVariant();
                    variant.getLayers().add(TileEdits.newLayer((Animation)
                            editor.session().project().get(animation)));
                    editor.session()
                            .edit("Add Variant", () -> owner.getVariants().add(variant));
                    editor.reveal(variant);
                });
    }

    private void changeWeight() {
        List<EObject> weighed = weighed();
        InputDialog dialog = new InputDialog(
                RefusalDialogs.shell(),
                "Weight",
                "How often the picture is chosen, against the other pictures of its case:",
                Reals.format(TileCards.weightOf(weighed.get(0))),
                VariantActions::whyNotWeight);
        if (dialog.open() == Window.OK) {
            double weight = Double.parseDouble(dialog.getValue());
            editor.session().edit("Set Weight", () -> weighed.forEach(card -> TileCards.setWeight(card, weight)));
        }
    }

    /** A layer shows an animation, so a sprite gets a still one, in the tile's subfolder. */
    static Optional<Ref> asAnimation(TileEditor editor, Ref art, String suffix) {
        if (art.type().equals(SpriteTypes.ANIMATION)) {
            return Optional.of(art);
        }
        Project project = editor.session().project();
        String name = project.draft()
                .freeName(
                        project.types().get(SpriteTypes.ANIMATION), editor.ref().name() + suffix);
        return Operations.run(
                        editor.session().openProject(), saved -> TileEdits.createStill(saved, editor.ref(), name, art))
                .map(changes -> new Ref(SpriteTypes.ANIMATION, name));
    }
}
