package org.inlay.ui.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.draw2d.Connection;
import org.eclipse.draw2d.Label;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.inlay.core.Settings;
import org.inlay.testkit.TestProject;
import org.inlay.ui.testkit.CanvasDriver;
import org.inlay.ui.testkit.GraphDriver;
import org.inlay.ui.testkit.Ide;
import org.inlay.ui.testkit.Widgets;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A project's type gets an editor of nodes and links from its annotations alone. */
class GraphEditorTest {
    private static final String MODEL = "Types/talk.ecore";
    private static final String FERRY = "Talks/ferry.talk";
    private static final Point BLANK = new Point(150, 330);
    private static final String TEXT = """
            start: hail
            steps:
              hail:
                text: Going across? # the greeting
                answers:
                  - {to: price, text: Gladly}
              price:
                next: bye
              bye:
                text: Farewell
            """;
    private static final String ECORE = """
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="talk" nsURI="urn:game:talk" nsPrefix="talk">
  <eClassifiers xsi:type="ecore:EClass" name="Talk">
    <eStructuralFeatures xsi:type="ecore:EReference" name="start" eType="#//Step">%2$sstart%3$s
    <eStructuralFeatures xsi:type="ecore:EReference" name="steps" upperBound="-1" eType="#//Step" containment="true"
        eKeys="#//Step/name">%2$snodes%3$s
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Step">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="name" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="at" eType="%1$sEString">%2$sposition%3$s
    <eStructuralFeatures xsi:type="ecore:EReference" name="face" eType="ecore:EClass urn:inlay:sprites#//Sprite"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="text" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="next" eType="#//Step">%2$slink%3$s
    <eStructuralFeatures xsi:type="ecore:EReference" name="answers" upperBound="-1" eType="#//Answer" containment="true">%2$slink%3$s
    <eStructuralFeatures xsi:type="ecore:EReference" name="gifts" upperBound="-1" eType="#//Gift" containment="true"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Answer">
    <eAnnotations source="inlay"><details key="flow" value="true"/></eAnnotations>
    <eStructuralFeatures xsi:type="ecore:EReference" name="to" lowerBound="1" eType="#//Step"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="text" eType="%1$sEString"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Gift">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="gold" eType="%1$sEInt"/>
  </eClassifiers>
</ecore:EPackage>
""".formatted(
                    "ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//",
                    "<eAnnotations source=\"inlay\"><details key=\"graph\" value=\"",
                    "\"/></eAnnotations></eStructuralFeatures>");

    @RegisterExtension
    private final Ide ide = new Ide();

    private TestProject folder;
    private CanvasDriver canvas;
    private GraphDriver graph;

    @BeforeEach
    void start(@TempDir Path root) {
        folder = TestProject.blank(root)
                .withSheet("bat", 2, 1)
                .write(MODEL, ECORE)
                .write(FERRY, TEXT);
        folder.write(Settings.FILE, folder.read(Settings.FILE) + "types: [" + MODEL + "]\n");
    }

    @Test
    void nodesAreAddedRenamedEditedAndDeletedAndAllOfItIsUndone() {
        open();
        canvas.doubleClick(BLANK);
        graph.typeName("haggle");
        Widgets.enter(canvas.container(), "Text", "Too dear?");
        Widgets.click(canvas.container(), "Add Gift");
        Widgets.enter(canvas.container(), "Gold", "5");
        canvas.clickTool("Start Here");
        assertThat(saved())
                .contains("start: haggle\n", "  haggle:\n    at: 148,328\n    text: \"Too dear?\"\n", "gold: 5");

        canvas.doubleClick(graph.pointOn("price"));
        graph.typeName("BYE");
        assertThat(Widgets.textOf(canvas.container())).contains("Another card has that name.");
        canvas.press(SWT.F2);
        graph.typeName("fare");
        assertThat(saved()).contains("{to: fare, text: Gladly}", "  fare:\n");

        canvas.press(SWT.DEL);
        assertThat(saved()).doesNotContain("fare", "Gladly").contains("# the greeting");
        IntStream.range(0, 8).forEach(step -> canvas.press(SWT.MOD1 | 'z'));
        assertThat(saved()).isEqualTo(TEXT);
        assertThat(graph.links("hail", "price")).hasSize(1);
    }

    @Test
    void linksAreDrawnFromEachDotReconnectedAndDeleted() {
        open();
        graph.connect("hail", 0, "price");
        graph.connect("price", 1, "hail");
        canvas.click(graph.pointOn("price", "hail", 0.5));
        Widgets.enter(canvas.container(), "Text", "Pardon?");
        assertThat(saved()).contains("next: price\n", "{to: hail, text: \"Pardon?\"}");

        canvas.drag(graph.pointOn("price", "hail", 1), graph.pointOn("price"), SWT.NONE);
        assertThat(saved()).contains("{to: price, text: \"Pardon?\"}");
        canvas.click(graph.pointOn("price", "price", 0.5));
        canvas.drag(graph.pointOn("price", "price", 0), graph.pointOn("hail"), SWT.NONE);
        assertThat(saved()).contains("Gladly}\n      - {to: price, text: \"Pardon?\"}");

        canvas.click(graph.pointOn("price", "bye", 0.2));
        canvas.press(SWT.DEL);
        assertThat(saved()).doesNotContain("next: bye").contains("  bye:");
    }

    @Test
    void aClickOnADotLinksNothingButADragOntoTheSameCardDoes() {
        open();
        canvas.click(canvas.pointOn(graph.node("hail"), 0.95, 0.25));
        assertThat(ide.page().getActiveEditor().isDirty()).isFalse();
        graph.connect("hail", 0, "hail");
        assertThat(saved()).contains("next: hail\n");
    }

    @Test
    void noLabelCoversAnotherOrACard() {
        folder.replace(
                        FERRY,
                        "Gladly}\n",
                        "Gladly}\n      - {to: price, text: Perhaps}\n      - {to: bye, text: Never}\n")
                .replace(FERRY, "next: bye", "next: bye\n    answers: [{to: hail}, {to: price}, {to: price}]")
                .replace(FERRY, "Farewell", "Farewell\n    next: hail");
        open();
        List<String> names = List.of("hail", "price", "bye");
        List<Rectangle> boxes = new ArrayList<>();
        for (String from : names) {
            boxes.add(graph.node(from).area());
            for (String to : names) {
                for (Connection link : graph.links(from, to)) {
                    List<?> children = link.getChildren();
                    children.stream()
                            .filter(Label.class::isInstance)
                            .forEach(label -> boxes.add(((Label) label).getBounds()));
                }
            }
        }
        assertThat(boxes)
                .hasSize(11)
                .allSatisfy(box -> assertThat(boxes).filteredOn(box::intersects).containsExactly(box));
    }

    @Test
    void aLinkGoesRoundTheCardsInItsWayAndALoopTakesTheFreeSide() {
        folder.write(FERRY, """
                steps:
                  hail: {at: "56,56", next: price}
                  price: {at: "216,256", next: price}
                  bye: {at: "540,424", next: hail}
                """);
        open();
        Rectangle price = graph.node("price").area();
        assertThat(graph.links("bye", "hail").get(0).getPoints().intersects(price))
                .isFalse();
        assertThat(graph.links("price", "price").get(0).getPoints().getMidpoint().y)
                .isGreaterThan(price.bottom());
    }

    @Test
    void steepLinksInBothDirectionsStayApart() {
        folder.write(FERRY, "steps:\n  hail: {at: \"56,56\", next: bye}\n  bye: {at: \"272,130\", next: hail}\n");
        open();
        assertThat(graph.pointOn("hail", "bye", 0.5).x - graph.pointOn("bye", "hail", 0.5).x)
                .isGreaterThan(8);
    }

    @Test
    void aMoveFollowsTheZoomAndStoresEveryPosition() {
        open();
        Rectangle price = graph.node("price").area();
        canvas.clickTool("Zoom Out");
        assertThat(graph.node("price").area().width).isEqualTo(price.width / 2);
        Point from = graph.pointOn("hail");
        canvas.drag(from, new Point(from.x + 10, from.y + 50), SWT.NONE);
        assertThat(saved()).contains("at: 76,156", "at: " + price.x + "," + price.y);
        canvas.clickTool("Lay Out");
        assertThat(saved()).contains("at: 56,56");
    }

    @Test
    void withNoPlaceForPositionsAMoveIsRefusedWithTheReason() {
        folder.replace(MODEL, "\"position\"", "\"none\"");
        open();
        Rectangle before = graph.node("hail").area();
        canvas.drag(graph.pointOn("hail"), BLANK, SWT.NONE);
        assertThat(graph.node("hail").area()).isEqualTo(before);
        assertThat(Widgets.textOf(canvas.container())).contains("marked graph=position");
        canvas.press(SWT.INSERT);
        graph.typeName("haggle");
        assertThat(saved()).contains("haggle").doesNotContain("at:");
    }

    @Test
    void aDroppedResourcePicturesANodeOrBecomesOne() {
        open();
        Point picture = canvas.pointOn(graph.node("price"), 0.16, 0.5);
        int plain = canvas.colourAt(picture);
        graph.drop("sprite/bat@1", graph.pointOn("price"));
        assertThat(canvas.colourAt(picture)).isNotEqualTo(plain);
        graph.drop("sprite/bat@0", BLANK);
        assertThat(saved()).contains("face: bat@1", "  bat_0:\n    at: 60,300\n    face: bat@0\n");
        graph.drop("sheet/bat", BLANK);
        assertThat(Widgets.textOf(canvas.container())).contains("No field of Step can refer to sheet/bat.");
    }

    @Test
    void aProblemMarksItsCardAndOpensIt() throws PartInitException {
        folder.replace(FERRY, "next: bye", "next: buy").replace(FERRY, "text: Farewell", "face: owl@0");
        open();
        assertThat(canvas.hover(graph.pointOn("hail"))).isNull();
        assertThat(canvas.hover(graph.pointOn("price"))).contains("no step \"buy\"");
        assertThat(canvas.hover(graph.pointOn("bye"))).contains("no sprite \"owl@0\"");
        ide.await("the problems", () -> ide.markers().size() == 2);
        IDE.openEditor(
                ide.page(),
                ide.markers().stream()
                        .filter(marker ->
                                marker.getAttribute(IMarker.MESSAGE, "").contains("buy"))
                        .findFirst()
                        .orElseThrow());
        assertThat(canvas.viewer().selected(Object.class))
                .containsExactly(graph.node("price").model());
    }

    @Test
    void aRequiredLinkIsNotDeleted() {
        folder.replace(MODEL, "name=\"next\"", "name=\"next\" lowerBound=\"1\"")
                .write(FERRY, "steps:\n  hail: {next: bye}\n  bye: {next: bye}\n");
        open();
        canvas.click(graph.pointOn("hail", "bye", 0.2));
        canvas.press(SWT.DEL);
        assertThat(Widgets.textOf(canvas.container())).contains("needs its \"Next\"");
        canvas.click(graph.pointOn("bye"));
        canvas.press(SWT.DEL);
        assertThat(Widgets.textOf(canvas.container())).contains("needs the step \"bye\"");
        assertThat(ide.page().getActiveEditor().isDirty()).isFalse();
    }

    private void open() {
        ide.open(folder);
        canvas = ide.edit("talk/ferry");
        graph = new GraphDriver(canvas);
    }

    private String saved() {
        canvas.save();
        return folder.read(FERRY);
    }
}
