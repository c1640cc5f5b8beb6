/**
 * Reads Inlay's asset pack with nothing but the JDK. Copy it into a game, or port it; {@code docs/pack.md} has the
 * format.
 */
package com.example.pack;
