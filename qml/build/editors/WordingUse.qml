import QtQuick
import Dramaturg
import Dramaturg.App

// When a wording is used, and how readily.
Column {
    id: use

    required property string lineId
    required property string pointer

    bottomPadding: 8
    spacing: 4

    LabelledScript {
        kind: Builder.Conditions
        label: qsTr("Use when")
        placeholder: qsTr("when no other wording’s conditions hold")
        pointer: use.pointer + "/when"
    }
    Labelled {
        id: weight

        label: qsTr("Weight")
        tip: value.field.help

        Row {
            spacing: 12

            ValueField {
                id: value

                pointer: use.pointer + "/weight"
                width: 80
            }
            Words {
                color: Theme.textMuted
                font: Theme.caption
                text: use.lineId === "" ? "" : qsTr("Line %1").arg(use.lineId)
                topPadding: 6
                width: weight.room - x
            }
        }
    }
}
