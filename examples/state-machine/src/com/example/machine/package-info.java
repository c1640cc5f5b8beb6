/** An animation state machine, with a graphical editor and a live preview. */
package com.example.machine;
