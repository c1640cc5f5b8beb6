/** Reads WAV and Ogg Vorbis files. Checking one is plain Java; only the samples of an Ogg need the native decoder. */
package org.inlay.assets.sound;
