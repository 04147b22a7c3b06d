import QtQuick
import Dramaturg
import Dramaturg.App

// One value with its label, and its help beside it if there is room.
Labelled {
    id: row

    readonly property bool isNarrow: value.spot.control === Spot.Flag || value.spot.control === Spot.Number
    property alias placeholder: value.placeholder
    property alias pointer: value.pointer

    label: value.spot.label
    tip: value.spot.help

    Item {
        height: value.height
        width: row.room

        ValueField {
            id: value

            label: row.label
            width: row.room
        }
        Words {
            color: Theme.textMuted
            font: Theme.caption
            text: row.tip
            visible: row.isNarrow
            width: row.room - x
            x: value.spot.control === Spot.Flag ? 32 : 88
            y: 6
        }
    }
}
