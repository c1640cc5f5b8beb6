package org.inlay.engines.tests;

import java.nio.file.Path;
import org.inlay.testkit.Outcome;
import org.inlay.testkit.Samples;
import org.inlay.testkit.TestProject;

/** A copy of the sample with a type of its own, {@code item}, which an entity's component refers to. */
final class OwnTypeSample {
    private static final String MODEL = """
    <ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
        xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="items" nsURI="urn:test:items" nsPrefix="items">
      <eClassifiers xsi:type="ecore:EClass" name="Item">
        <eStructuralFeatures xsi:type="ecore:EAttribute" name="title" eType="ECORE#//EString"/>
        <eStructuralFeatures xsi:type="ecore:EAttribute" name="price" eType="ECORE#//EInt" defaultValueLiteral="10"/>
        <eStructuralFeatures xsi:type="ecore:EAttribute" name="weight" eType="ECORE#//EDouble" unsettable="true"/>
        <eStructuralFeatures xsi:type="ecore:EAttribute" name="lore" eType="ECORE#//EString">
          <eAnnotations source="inlay"><details key="role" value="file"/></eAnnotations>
        </eStructuralFeatures>
        <eStructuralFeatures xsi:type="ecore:EReference" name="icon" eType="ecore:EClass urn:inlay:sprites#//Sprite"/>
        <eStructuralFeatures xsi:type="ecore:EReference" name="sound" eType="ecore:EClass urn:inlay:assets#//Asset"/>
        <eStructuralFeatures xsi:type="ecore:EReference" name="related" upperBound="-1" eType="ecore:EClass http://www.eclipse.org/emf/2002/Ecore#//EObject"/>
      </eClassifiers>
      <eClassifiers xsi:type="ecore:EClass" name="Carries" eSuperTypes="urn:inlay:levels#//Component">
        <eStructuralFeatures xsi:type="ecore:EReference" name="item" eType="#//Item"/>
      </eClassifiers>
    </ecore:EPackage>
    """.replace("ECORE", "ecore:EDataType http://www.eclipse.org/emf/2002/Ecore");

    private OwnTypeSample() {}

    static TestProject in(Path folder) {
        TestProject game =
                TestProject.copyOf(Samples.own("Data"), folder.resolve("Data")).withSheet("icons", 2, 1);
        return game.write("items.ecore", MODEL)
                .write("inlay.yaml", game.read("inlay.yaml") + "types: [items.ecore]\n")
                .write(
                        "Items/sword.item",
                        "title: '<a \"b\">'\nlore: sword.txt\nicon: icons@1\nsound: chime\nrelated: [item/shield]\n")
                .write("Items/sword.txt", "Old and sharp.")
                .write("Items/shield.item", "related: [item/sword, tile/grass, asset/hero]\n")
                .write("Entities/knight.entity", "components: {carries: {item: sword}}\n");
    }

    static Outcome export(TestProject game, String format, String to) {
        return Outcome.of(game.root().getParent(), "export", format, "Data", to);
    }
}
