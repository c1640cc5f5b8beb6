package org.inlay.merge.ui;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPartSite;
import org.inlay.core.problems.Refusal;
import org.inlay.merge.MergeConflict;
import org.inlay.merge.model.Side;
import org.inlay.ui.LatestResultJob;
import org.inlay.ui.RefusalDialogs;
import org.inlay.ui.widgets.FormControls;
import org.inlay.ui.widgets.Icons;
import org.inlay.versions.pictures.ChangePictures;
import org.inlay.versions.pictures.Picture;
import org.inlay.versions.pictures.PicturePair;
import org.inlay.versions.ui.pair.ComparedPicture;
import org.inlay.versions.ui.pair.PicturePairPane;

/** Shows one row of a merge. A conflict has each side as a picture and in words, above the button that takes it. */
final class MergeItemPane {
    private final Composite pane;
    private final Label title;
    private final Combo aspects;
    private final PicturePairPane pictures;
    private final Composite sides;
    private final Map<Side, Label> deeds = new EnumMap<>(Side.class);
    private final Map<Side, Button> buttons = new EnumMap<>(Side.class);
    private final LatestResultJob drawing;
    private List<PicturePair> pairs = List.of();
    private List<String> captions = List.of("", "");
    private Optional<MergeItem> shown = Optional.empty();
    private MergeReview drawnFrom;

    /** @param onChoice receives the side whose button was pressed, or nothing if it was released */
    MergeItemPane(Composite parent, IWorkbenchPartSite site, Consumer<Optional<Side>> onChoice) {
        pane = new Composite(parent, SWT.NONE);
        GridLayoutFactory.fillDefaults()
                .numColumns(2)
                .extendedMargins(6, 0, 0, 0)
                .applyTo(pane);
        title = new Label(pane, SWT.WRAP);
        FormControls.fieldLayout().applyTo(title);
        aspects = new Combo(pane, SWT.READ_ONLY);
        aspects.setLayoutData(new GridData());
        aspects.addListener(SWT.Selection, event -> showPair(pairs.get(aspects.getSelectionIndex())));
        pictures = new PicturePairPane(pane);
        pictures.handleCommands(site);
        GridDataFactory.fillDefaults().span(2, 1).grab(true, true).hint(1, 1).applyTo(pictures);
        sides = new Composite(pane, SWT.NONE);
        GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).applyTo(sides);
        GridDataFactory.fillDefaults()
                .span(2, 1)
                .grab(true, false)
                .hint(1, SWT.DEFAULT)
                .applyTo(sides);
        for (Side side : Side.values()) {
            deeds.put(side, new Label(sides, SWT.WRAP | SWT.CENTER));
            GridDataFactory.fillDefaults()
                    .grab(true, false)
                    .hint(1, SWT.DEFAULT)
                    .applyTo(deeds.get(side));
        }
        for (Side side : Side.values()) {
            Button button = new Button(sides, SWT.TOGGLE);
            GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).applyTo(button);
            button.addListener(
                    SWT.Selection, event -> onChoice.accept(Optional.of(side).filter(any -> button.getSelection())));
            buttons.put(side, button);
        }
        drawing = new LatestResultJob(pane, "Drawing both sides");
    }

    void show(MergeReview review, Optional<MergeItem> item, Map<String, Side> choices) {
        SideNames names = review.names();
        Optional<MergeConflict> conflict = item.flatMap(MergeItem::conflict);
        title.setText(
                LegacyActionTools.escapeMnemonics(item.map(MergeItem::text).orElse("")));
        conflict.ifPresent(found -> {
            for (Side side : Side.values()) {
                String name = LegacyActionTools.escapeMnemonics(names.of(side).brief());
                boolean isTaken = choices.get(found.key()) == side;
                deeds.get(side)
                        .setText(name + " "
                                + LegacyActionTools.escapeMnemonics(
                                        found.detail().deedOf(side)));
                buttons.get(side).setText("Take " + name);
                buttons.get(side).setSelection(isTaken);
                buttons.get(side).setImage(isTaken ? Icons.image(Icons.of("done")) : null);
            }
        });
        FormControls.setShown(sides, conflict.isPresent());
        if (!item.equals(shown) || review != drawnFrom) {
            captions = List.of(
                    names.ours().caption(),
                    conflict.isPresent() ? names.theirs().caption() : "Merged");
            draw(review, item);
        }
        pane.layout(true, true);
    }

    private void draw(MergeReview review, Optional<MergeItem> item) {
        drawing.cancel();
        boolean hasPicture = item.flatMap(MergeItem::document).isPresent();
        if (!item.equals(shown)) {
            // The last row's pictures must not stay above this row's buttons.
            showPairs(List.of(), hasPicture ? "Drawing…" : "This has no picture.");
        }
        shown = item;
        drawnFrom = review;
        pictures.setVisible(hasPicture || item.flatMap(MergeItem::conflict).isPresent());
        if (hasPicture) {
            drawing.submit(() -> picturesOf(review, item.get()), found -> {
                if (pairs.isEmpty() || !found.pairs().equals(pairs)) {
                    showPairs(found.pairs(), found.notes().stream().findFirst().orElse("This has no picture."));
                }
            });
        }
    }

    private static ChangePictures picturesOf(MergeReview review, MergeItem item) {
        try {
            ChangePictures drawn = review.draw(item);
            return new ChangePictures(CloseUps.addedTo(drawn.pairs()), drawn.notes());
        } catch (Refusal refusal) {
            return new ChangePictures(List.of(), List.of(RefusalDialogs.asSentence(refusal.getMessage())));
        }
    }

    private void showPairs(List<PicturePair> found, String whyNone) {
        pairs = found;
        aspects.setItems(found.stream()
                .map(pair -> pair.title().isEmpty() ? "Whole" : pair.title())
                .toArray(String[]::new));
        aspects.select(0);
        FormControls.setShown(aspects, found.size() > 1);
        if (found.isEmpty()) {
            pictures.show(
                    ComparedPicture.absent(captions.get(0), whyNone),
                    ComparedPicture.absent(captions.get(1), whyNone),
                    List.of());
        } else {
            showPair(found.get(0));
        }
        pane.layout(true, true);
    }

    private void showPair(PicturePair pair) {
        pictures.show(
                compared(captions.get(0), pair.before()),
                compared(captions.get(1), pair.after()),
                Stream.concat(pair.before().stream(), pair.after().stream())
                        .flatMap(picture -> picture.marks().stream())
                        .toList());
    }

    private static ComparedPicture compared(String caption, Optional<Picture> picture) {
        return ComparedPicture.of(caption, picture, "Nothing to draw on this side.");
    }
}
