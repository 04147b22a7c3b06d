import QtQuick
import Dramaturg
import Dramaturg.App

// An entry of the timeline's legend, which also shows or hides what it explains.
Pressable {
    id: entry

    // The kind of cause whose line it borrows; without one it shows a tick.
    property string stroke

    checkable: true
    checked: true
    horizontalPadding: 6
    opacity: checked ? 1 : 0.45
    verticalPadding: 4
    Accessible.checked: checked
    Accessible.role: Accessible.CheckBox

    contentItem: Row {
        spacing: 6

        CauseStroke {
            kind: entry.stroke
            visible: entry.stroke !== ""
        }
        Rectangle {
            color: Theme.textSecondary
            height: 10
            visible: entry.stroke === ""
            width: 2
            y: 3
        }
        Words {
            font: Theme.caption
            text: entry.text
            y: 1

            Rule {
                color: Theme.textSecondary
                visible: !entry.checked
                width: parent.width
                y: parent.height / 2
            }
        }
    }

    Keys.onEnterPressed: toggle()
    Keys.onReturnPressed: toggle()
}
