/** A rule and an exporter for dialogues. The type itself needs no Java. */
package com.example.dialogue;
