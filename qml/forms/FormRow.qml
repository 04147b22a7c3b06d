import QtQuick
import Dramaturg
import Dramaturg.App

// One value with its label, and its help beside it if there is room.
Labelled {
    id: row

    readonly property bool isNarrow: value.field.control === FieldPresenter.Flag || value.field.control === FieldPresenter.Number
    property alias placeholder: value.placeholder
    property alias pointer: value.pointer

    label: value.field.label
    tip: value.field.help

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
            x: value.field.control === FieldPresenter.Flag ? 32 : 88
            y: 6
        }
    }
}
