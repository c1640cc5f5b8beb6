package org.inlay.testkit;

import org.inlay.core.Settings;

/** A project's type whose objects refer to each other, for tests of references within a document. */
public final class StateMachineType {
    public static final String MODEL = "Types/machine.ecore";
    public static final String DOOR = "Machines/door.machine";
    /** A machine with each form of reference: single, in a list, from a nested object, and to an object with no key. */
    public static final String DOOR_TEXT = """
            initial: shut # at first
            states:
              # Nobody passes.
              shut:
                next: open
                transitions:
                  - {to: open, trigger: push} # by hand
              open: # for a while
                # in seconds
                time: 3
                others: [shut, broken]
                says: creak
              broken: {} # for ever
            remarks:
              - {name: creak}
              - {name: bang}
            """;

    private static final String ECORE = """
<?xml version="1.0" encoding="UTF-8"?>
<ecore:EPackage xmi:version="2.0" xmlns:xmi="http://www.omg.org/XMI" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xmlns:ecore="http://www.eclipse.org/emf/2002/Ecore" name="machine" nsURI="urn:game:machine" nsPrefix="machine">
  <eClassifiers xsi:type="ecore:EClass" name="Machine">
    <eStructuralFeatures xsi:type="ecore:EReference" name="initial" eType="#//State"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="states" upperBound="-1" eType="#//State" containment="true" eKeys="#//State/name"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="remarks" upperBound="-1" eType="#//Remark" containment="true"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="like" eType="#//Machine"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="State">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="name" eType="%1$sEString"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="time" eType="%1$sEInt"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="next" eType="#//State"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="others" upperBound="-1" eType="#//State"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="says" eType="#//Remark"/>
    <eStructuralFeatures xsi:type="ecore:EReference" name="transitions" upperBound="-1" eType="#//Transition" containment="true">
      <!--transitions-->
    </eStructuralFeatures>
    <eStructuralFeatures xsi:type="ecore:EReference" name="states" upperBound="-1" eType="#//State" containment="true" eKeys="#//State/name"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Transition">
    <eStructuralFeatures xsi:type="ecore:EReference" name="to" lowerBound="1" eType="#//State"/>
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="trigger" eType="%1$sEString"/>
  </eClassifiers>
  <eClassifiers xsi:type="ecore:EClass" name="Remark">
    <eStructuralFeatures xsi:type="ecore:EAttribute" name="name" eType="%1$sEString"/>
  </eClassifiers>
</ecore:EPackage>
""".formatted("ecore:EDataType http://www.eclipse.org/emf/2002/Ecore#//");

    private StateMachineType() {}

    /** Adds the type {@code machine} and the document {@code machine/door} to a project that declares no types. */
    public static TestProject addTo(TestProject folder) {
        return folder.write(MODEL, ECORE)
                .write(DOOR, DOOR_TEXT)
                .write(Settings.FILE, folder.read(Settings.FILE) + "types: [" + MODEL + "]\n");
    }
}
