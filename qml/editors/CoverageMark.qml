import QtQuick
import Dramaturg
import Dramaturg.App

// How often a verb, role or option came up in the latest rehearsal. Without one it shows nothing.
Words {
    id: mark

    property bool inFull: false
    property alias pointer: coverage.pointer

    color: coverage.never ? Theme.warning : Theme.textMuted
    font: inFull ? Theme.row : Theme.caption
    objectName: "coverage " + pointer
    text: inFull ? coverage.sentence : coverage.share
    visible: text !== ""

    Coverage {
        id: coverage
    }
    Hint {
        text: mark.inFull ? "" : coverage.sentence
    }
}
