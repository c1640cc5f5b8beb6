package org.inlay.tables.tests;

import java.nio.file.Path;
import org.inlay.core.Settings;
import org.inlay.testkit.TestProject;

/** A project with a type of its own, {@code item}, which has each sort of column. */
final class ItemProject {
    static final String SWORD = "Items/sword.item";
    static final String SWORD_TEXT = "title: Sword # sharp\nprice: 120\nweight: 1.5\nrarity: rare\nstacks: true\n";

    private static final String ECORE = """
<?xml version="1.0" encoding="UTF-8"?>
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="item" nsURI="urn:game:item" nsPrefix="item">
  <eClassifiers xsi:type="ecore:EClass" name="Item">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="title" lowerBound="1" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="name" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="price" eType="%1$sEInt">
      <eAnnotations source="inlay"><details key="min" value="0"/></eAnnotations>
    </eStructuralFeatures>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="weight" eType="%1$sEDouble"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="rarity" eType="#//Rarity"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="stacks" eType="%1$sEBoolean"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="tags" upperBound="-1" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="odds" upperBound="-1" eType="%1$sEDouble"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="icon" eType="ecore:EClass urn:inlay:sprites#//Sprite"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="parts" upperBound="-1" eType="#//Item"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="bonus" eType="#//Bonus" containment="true"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="effect" eType="#//Effect" containment="true"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Bonus">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="attack" lowerBound="1" eType="%1$sEInt"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="luck" eType="%1$sEInt"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Effect" abstract="true"/>
  <eClassifiers xsi:type="ecore:EClass" name="Heal" eSuperTypes="#//Effect">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="amount" eType="%1$sEInt"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Burn" eSuperTypes="#//Effect">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="turns" eType="%1$sEInt"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EEnum" name="Rarity">
    <eLiterals name="common" value="0"/><eLiterals name="rare" value="1"/><eLiterals name="epic" value="2"/>
  </eClassifiers>
</ecore:EPackage>
""".formatted("ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//");

    private ItemProject() {}

    /** Makes a project with the item {@code sword}, the entity {@code foe}, and {@code imp}, which inherits from it. */
    static TestProject in(Path root) {
        TestProject folder = TestProject.blank(root).withSheet("icons", 2, 1);
        return folder.write("Types/item.ecore", ECORE)
                .write(SWORD, SWORD_TEXT)
                .write("Entities/foe.entity", "components:\n  health: {max: 10}\n")
                .write("Entities/imp.entity", "template: foe\n")
                .write(Settings.FILE, folder.read(Settings.FILE) + "types: [Types/item.ecore]\n");
    }
}
