package org.inlay.assets.ui.editor;

import java.util.List;
import java.util.Optional;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.inlay.assets.AssetSources;
import org.inlay.assets.model.Typeface;
import org.inlay.assets.values.Characters;
import org.inlay.core.problems.Wording;
import org.inlay.graphics.BakedFont;
import org.inlay.graphics.Pixels;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.BaseEditPart;
import org.inlay.ui.widgets.PackedColours;

/**
 * The editor mode for a font. It shows sample text set with the baked glyphs and their kerning, and all glyphs below
 * it.
 */
final class FontMode extends AssetEditorMode {
    private static final int PREFERRED_SCREEN_SIZE = 40;

    private final Typeface settings;
    private Text sample;
    private Button smooth;

    FontMode(AssetEditor editor, Typeface settings) {
        super(editor);
        this.settings = settings;
    }

    @Override
    void createDetails(Composite row) {
        field(row, "Size", 44, () -> Integer.toString(settings.getSize()), text -> {
            int size = text.strip().matches("\\d{1,4}") ? Integer.parseInt(text.strip()) : 0;
            if (size < 1 || size > AssetSources.MAX_FONT_SIZE) {
                throw new IllegalArgumentException("expected a whole number from 1 to " + AssetSources.MAX_FONT_SIZE);
            }
            edit("Set Size", () -> settings.setSize(size));
        });
        field(row, "Characters", 150, () -> settings.getCharacters().toString(), text -> {
                    Characters characters = Characters.parse(text);
                    edit("Set Characters", () -> settings.setCharacters(characters));
                })
                .setToolTipText("Ranges, such as 32-126, U+00C0-U+00FF, a-z");
        smooth = checkBox(row, "Smooth", on -> edit("Set Smoothing", () -> settings.setSmooth(on)));
        WidgetFactory.label(SWT.NONE).text("Preview").create(row);
        sample = WidgetFactory.text(SWT.BORDER)
                .text("To vex a wizard, LAY low: 1, 2, 3!")
                .limitTo(200)
                .layoutData(new RowData(240, SWT.DEFAULT))
                .onModify(event -> editor.viewer().refresh())
                .create(row);
    }

    @Override
    BaseEditPart<?> createContents() {
        return new GalleryEditPart(this, this::sections, (section, index) -> {
            if (section > 0) {
                sample.append(Character.toString(
                        sources.font(asset, settings).glyphs().get(index).codePoint()));
            }
        });
    }

    @Override
    String refreshDetails() {
        smooth.setSelection(settings.isSmooth());
        BakedFont font = sources.font(asset, settings);
        return font.family() + ": " + Wording.count(font.glyphs().size(), "glyph") + " and "
                + Wording.count(font.kerning().size(), "kerning pair") + ". A line is " + font.lineHeight()
                + " pixels high, with its baseline at " + font.ascent() + ".";
    }

    @Override
    String hint() {
        return "Type into Preview, or click a glyph, to see text as a game will set it.";
    }

    @Override
    double firstZoom(Point room) {
        return Math.max(1, PREFERRED_SCREEN_SIZE / Math.max(1, settings.getSize()));
    }

    private List<GalleryEditPart.Section> sections() {
        BakedFont font = sources.font(asset, settings);
        List<BakedFont.Glyph> glyphs = font.glyphs();
        Pixels line = font.drawText(sample.getText());
        int widest = glyphs.stream()
                .mapToInt(glyph -> Math.max(0, glyph.left())
                        + glyph.image().map(Pixels::width).orElse(0))
                .reduce(1, Math::max);
        return List.of(
                new GalleryEditPart.Section(
                        "Preview", 1, new Size(line.width(), line.height()), index -> tintedItem(line, "")),
                new GalleryEditPart.Section(
                        "Glyphs",
                        glyphs.size(),
                        new Size(widest, font.lineHeight()),
                        index -> tintedItem(
                                font.drawText(
                                        Character.toString(glyphs.get(index).codePoint())),
                                "%X".formatted(glyphs.get(index).codePoint()))));
    }

    private GalleryEditPart.Item tintedItem(Pixels white, String caption) {
        Color ink = editor.viewer().palette().ink();
        return new GalleryEditPart.Item(
                white.tinted(PackedColours.pack(ink.getRGB())), caption, Optional.empty(), false);
    }
}
