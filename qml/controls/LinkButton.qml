import QtQuick
import Dramaturg
import Dramaturg.App

// A quiet button in the accent colour: by default, one that adds something.
PushButton {
    font: Theme.row
    glyph: "plus"
    horizontalPadding: 4
    implicitHeight: 24
    ink: Theme.accent
}
