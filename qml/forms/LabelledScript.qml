import QtQuick
import Dramaturg

Labelled {
    id: row

    property alias kind: script.kind
    property alias placeholder: script.placeholder
    property alias pointer: script.pointer

    ScriptRows {
        id: script

        width: row.room
    }
}
