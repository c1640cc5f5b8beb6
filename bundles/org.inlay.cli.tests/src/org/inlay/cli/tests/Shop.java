package org.inlay.cli.tests;

import java.nio.file.Path;
import org.inlay.testkit.TestProject;

/** A project whose own types use each form that a document can have. */
final class Shop {
    static final String ITEMS = "Types/item.ecore";
    static final String GAME = "Types/game.ecore";
    static final String SWORD = "Items/sword.item";
    static final String ORC = "Entities/orc.entity";

    private Shop() {}

    static TestProject in(Path root) {
        TestProject shop = TestProject.blank(root, "none").withSheet("icons", 2, 1);
        shop.write(
                        "inlay.yaml",
                        shop.read("inlay.yaml") + "pinned: [item/sword]\ntypes:\n  - " + ITEMS + " # ours\nkinds: ["
                                + GAME + "]\n")
                .write(ITEMS, model("item", """
                        <!-- What the shop sells. -->
                        <eClassifiers xsi:type="ecore:EClass" name="Item">
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="price" eType="$EInt"/>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="title" eType="$EString"/>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="rarity" eType="#//Rarity" defaultValueLiteral="rare"/>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="drops" upperBound="-1" eType="#//Rarity"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="icon" eType="ecore:EClass urn:inlay:sprites#//Sprite"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="upgrade" eType="#//Item"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="notes" upperBound="-1" eType="#//Note" containment="true"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="odds" upperBound="-1" eType="#//Odds" containment="true" eKeys="#//Odds/tier"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="effects" upperBound="-1" eType="#//Effect" containment="true"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="curse" eType="#//Effect" containment="true"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="best" eType="#//Odds"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="first" eType="#//Effect"/>
                        </eClassifiers>
                        <eClassifiers xsi:type="ecore:EClass" name="Note">
                          <eAnnotations source="inlay"><details key="shorthand" value="about text"/></eAnnotations>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="about" eType="#//Rarity" unsettable="true"/>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="text" eType="$EString"/>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="size" eType="$EInt" defaultValueLiteral="12"/>
                        </eClassifiers>
                        <eClassifiers xsi:type="ecore:EClass" name="Odds">
                          <eAnnotations source="inlay"><details key="shorthand" value="chance"/></eAnnotations>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="tier" eType="#//Rarity"/>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="chance" eType="$EDouble"/>
                        </eClassifiers>
                        <eClassifiers xsi:type="ecore:EClass" name="Effect" abstract="true">
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="power" eType="$EInt" defaultValueLiteral="1"/>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="name" eType="$EString"/>
                        </eClassifiers>
                        <eClassifiers xsi:type="ecore:EClass" name="Burn" eSuperTypes="#//Effect"/>
                        <eClassifiers xsi:type="ecore:EEnum" name="Rarity">
                          <eLiterals name="common"/>
                          <eLiterals name="rare" value="1"/>
                          <eLiterals name="epic" value="2"/>
                        </eClassifiers>
                        """))
                .write(GAME, model("game", """
                        <eClassifiers xsi:type='ecore:EClass' name='Chill' eSuperTypes='item.ecore#//Effect'/>
                        <eClassifiers xsi:type="ecore:EClass" name="Loot" eSuperTypes="urn:inlay:levels#//Component">
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="gold" eType="$EInt"/>
                          <eStructuralFeatures xsi:type="ecore:EAttribute" name="grade" eType="ecore:EEnum urn:shop:item#//Rarity"/>
                          <eStructuralFeatures xsi:type="ecore:EReference" name="prize" eType="ecore:EClass http://www.eclipse.org/emf/2002/Ecore#//EObject">
                            <eAnnotations source="inlay"><details key="kind" value="item sprite"/></eAnnotations>
                          </eStructuralFeatures>
                        </eClassifiers>
                        <eClassifiers xsi:type="ecore:EClass" name="Chest" eSuperTypes="urn:inlay:sprites#//ObjectShape">
                          <eStructuralFeatures xsi:type="ecore:EReference" name="holds" eType="ecore:EClass urn:shop:item#//Item"/>
                        </eClassifiers>
                        """).replace("\n", "\r\n"));
        return withDocuments(shop);
    }

    private static TestProject withDocuments(TestProject shop) {
        return shop.write(SWORD, """
                        # The first weapon.
                        icon: icons@0   # drawn twice
                        price: 30 # in gold
                        title: 'Short sword'
                        rarity: "epic"
                        drops: [common, epic]
                        notes:
                          - Sharp # on both sides
                          - epic
                          - {text: Old, size: 9}
                        odds:
                          common: 0.5
                          epic: {chance: 2} # doubled
                        effects:
                          - burn
                          # It is cold too.
                          - chill: {power: 3, name: frost}
                        curse:
                          burn:
                            power: 4 # slow
                        upgrade: item/axe
                        best: epic
                        first: frost
                        """)
                .write("Items/axe.item", "\uFEFFPrice: 45\r\nupgrade: sword # and back\r\ndrops:\r\n  - rare # one\r\n")
                .write("Items/stick.item", "# Nothing yet.\n")
                .write(
                        ORC,
                        "components:\n  loot: {gold: 5, grade: epic, prize: item/axe} # little\n  health: {max: 3}\n")
                .write("Entities/poor.entity", "template: orc\nwithout: [loot]\n")
                .write("Levels/camp.level", """
                        start: [raid]
                        events:
                          raid:
                            wave:
                              template: orc
                              count: 2
                              members:
                                1:
                                  overrides:
                                    loot: {gold: 50}
                        """)
                .write("Maps/inn.map", """
                        size: 2x2
                        layers:
                          - objects:
                              name: Things
                              objects:
                                - {number: 1, at: "8,8", chest: {holds: sword}}
                        """);
    }

    private static String model(String name, String classifiers) {
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
                    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="%1$s" nsURI="urn:shop:%1$s" nsPrefix="%1$s">
                %2$s</ecore:EPackage>
                """.formatted(
                name, classifiers.indent(2).replace("$", "ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//"));
    }
}
