package org.inlay.sprites.ui.tile;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.gef.commands.CommandStack;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.inlay.core.Project;
import org.inlay.graphics.Pixels;
import org.inlay.graphics.Surface;
import org.inlay.sprites.SpritePainter;
import org.inlay.sprites.maps.CellSet;
import org.inlay.sprites.maps.LayerCells;
import org.inlay.sprites.maps.MapLayers;
import org.inlay.sprites.maps.MapPaint;
import org.inlay.sprites.model.BlockMap;
import org.inlay.sprites.model.GridLayer;
import org.inlay.sprites.model.SpritesFactory;
import org.inlay.sprites.model.SpritesPackage;
import org.inlay.sprites.model.Tile;
import org.inlay.sprites.ui.map.ContextExplanationTable;
import org.inlay.sprites.ui.map.MapEditPart;
import org.inlay.sprites.ui.map.PointGesture;
import org.inlay.sprites.values.Cell;
import org.inlay.sprites.values.Size;
import org.inlay.ui.canvas.GestureTracker;
import org.inlay.ui.canvas.PixelViewer;
import org.inlay.ui.widgets.AnimationClock;
import org.inlay.ui.widgets.PreviewCanvas;

/**
 * The panel beside the cards: the card under the pointer enlarged, the scratch map with its explanation, and the
 * coverage.
 */
final class TilePanel implements MapEditPart.Owner {
    private static final int WIDTH = 330;
    private static final int SCRATCH_WIDTH = 288;
    private static final List<String> ISLAND = List.of(".###...#.", "#####....", "##.#####.", "#####..#.", ".###.....");

    private final TileEditor editor;
    private final Project project;
    private final PreviewCanvas enlarged;
    private final PixelViewer scratch;
    private final BlockMap map = SpritesFactory.eINSTANCE.createBlockMap();
    private final ContextExplanationTable explanation;
    private final CoverageGrid coverage;
    private final TerrainFields fields;

    TilePanel(Composite parent, TileEditor editor) {
        this.editor = editor;
        this.project = editor.session().project();
        Composite panel = new Composite(parent, SWT.NONE);
        GridDataFactory.fillDefaults().hint(WIDTH, 1).applyTo(panel);
        GridLayoutFactory.fillDefaults().margins(8, 6).spacing(0, 6).applyTo(panel);
        GridDataFactory wide = GridDataFactory.fillDefaults().grab(true, false);
        fields = new TerrainFields(panel, editor);
        enlarged = new PreviewCanvas(panel, "Point at a card to enlarge it");
        wide.copy().grab(true, true).hint(1, 208).applyTo(enlarged);
        scratch = new PixelViewer(panel, new CommandStack());
        wide.copy().hint(1, 218).applyTo(scratch.getControl());
        explanation = new ContextExplanationTable(
                panel, editor.session().openProject(), "Click a cell above to see why it has its picture");
        wide.copy().grab(true, true).hint(1, 100).minSize(1, 76).applyTo(explanation.control());
        coverage = new CoverageGrid(panel, editor::addCase);
        AnimationClock.subscribe(
                scratch.getControl(), () -> scratch.getContents() instanceof MapEditPart canvas && canvas.tick());
    }

    void refresh(Tile tile) {
        if (scratch.getContents() == null) {
            createScratchMap(tile);
        }
        scratch.refresh();
        explanation.show(((MapEditPart) scratch.getContents()).marked());
        coverage.show(tile);
        fields.refresh(tile);
    }

    /** Shows a card enlarged, among the neighbours or corners that it demands. */
    void enlarge(EObject card) {
        int size = project.settings().tileSize();
        Surface around = new Surface(3 * size, 3 * size);
        BiConsumer<Pixels, Cell> put =
                (art, place) -> around.draw(art, place.column() * size, (place.row() + 1) * size - art.height());
        TileCards.slotsOf(TileCards.caseOf(card))
                .forEach(slot -> slot.demand()
                        .tile()
                        .ifPresent(tile ->
                                put.accept(editor.interiorPictureOf(tile), NeighbourSlot.placeOf(slot.direction()))));
        put.accept(SpritePainter.forPreview(project).layers(TileCards.layersOf(card), 0), new Cell(1, 1));
        Pixels picture = around.pixels();
        enlarged.show(1, index -> picture, 0);
    }

    /**
     * The brush paints the ink's tile, or erases if the ink is not a tile. Without the brush, a click explains the
     * cell.
     */
    @Override
    public GestureTracker.Gesture gesture(MapEditPart canvas, MapEditPart.Press press) {
        if (editor.isBrushing()) {
            List<Cell> path = new ArrayList<>();
            return new PointGesture(at -> {
                path.add(canvas.cellAt(at));
                CellSet cells = new CellSet();
                CellSet.line(path.get(Math.max(0, path.size() - 2)), canvas.cellAt(at))
                        .forEach(cells::add);
                LayerCells.paint(
                        project,
                        (GridLayer) map.getLayers().get(0),
                        cells,
                        cell -> editor.ink().tile().flatMap(MapPaint::of));
                refresh(editor.tile());
            });
        }
        return new PointGesture(at -> {
            canvas.mark(at);
            explanation.show(canvas.marked());
        });
    }

    /** Fills the scratch map with an island of the tile, surrounded by the tile that it is against, if any. */
    private void createScratchMap(Tile tile) {
        map.setSize(new Size(ISLAND.get(0).length(), ISLAND.size()));
        map.getLayers().add(MapLayers.create(SpritesPackage.Literals.TILE_LAYER, "Tiles"));
        LayerCells.paint(
                project,
                (GridLayer) map.getLayers().get(0),
                CellSet.all(map),
                cell -> Optional.ofNullable(
                                ISLAND.get(cell.row()).charAt(cell.column()) == '#' ? tile : tile.getAgainst())
                        .flatMap(MapPaint::of));
        scratch.setContents(new MapEditPart(editor.session().openProject(), map, this));
        scratch.setZoom(Math.max(
                1, SCRATCH_WIDTH / map.getSize().width() / project.settings().tileSize()));
    }
}
