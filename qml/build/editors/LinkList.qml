pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// Other verbs, each a link.
Labelled {
    id: list

    required property string emptyText
    property alias pointer: places.pointer
    property alias which: places.which

    objectName: label

    Places {
        id: places
    }
    Flow {
        spacing: 4
        width: list.room

        Repeater {
            model: places.rows

            PushButton {
                required property string label
                required property string pointer

                enabled: pointer !== ""
                fill: enabled ? Theme.accentSoft : Theme.raised
                font: Theme.row
                height: 24
                ink: enabled ? Theme.accent : Theme.textSecondary
                objectName: "link " + label
                opacity: 1
                text: label

                onClicked: Navigation.go(pointer)
            }
        }
        Remark {
            text: places.rows.count === 0 ? list.emptyText : ""
            topPadding: 5
        }
    }
}
