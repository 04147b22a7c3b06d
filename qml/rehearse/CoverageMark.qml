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
    leftPadding: inFull ? 0 : 6
    objectName: "coverage " + pointer
    opacity: coverage.stale && !inFull ? 0.6 : 1
    rightPadding: leftPadding
    text: inFull ? coverage.sentence : coverage.share
    visible: text !== ""

    Coverage {
        id: coverage
    }
    Rectangle {
        anchors.fill: parent
        anchors.margins: -1
        border.color: Theme.line
        color: "transparent"
        radius: height / 2
        visible: !mark.inFull
    }
    Hint {
        text: mark.inFull ? "" : coverage.sentence
    }
}
