pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// Every status, under its slot.
Part {
    id: part

    note: qsTr("A script can ask for a whole slot or category. Each slot has a colour on the map and the timeline.")
    title: qsTr("Slots")
    visible: table.rows.count > 0
    wide: true

    SlotsPresenter {
        id: table

        pointer: "/statuses"
    }
    Repeater {
        model: table.rows

        Column {
            id: row

            required property color colour
            required property string label
            required property string note
            required property string pointer
            required property string slot

            width: part.room

            Row {
                objectName: "slot"
                spacing: 8
                topPadding: 6
                visible: row.slot !== ""

                Rectangle {
                    anchors.verticalCenter: parent.verticalCenter
                    color: row.colour
                    height: 12
                    radius: 3
                    width: 12
                }
                Words {
                    anchors.verticalCenter: parent.verticalCenter
                    color: Theme.text
                    font: Theme.rowTitle
                    text: row.slot
                }
                LinkButton {
                    anchors.verticalCenter: parent.verticalCenter
                    iconOnly: true
                    objectName: "addBeside " + row.pointer
                    text: qsTr("New status in this slot")

                    onClicked: table.addBeside(row.pointer)
                }
            }
            StepLine {
                depth: 0
                glyph: "tag"
                note: row.note
                running: false
                text: row.label

                onClicked: Navigation.go(row.pointer)
            }
        }
    }
}
