import QtQuick
import Dramaturg
import Dramaturg.App

// A part of a definition, such as a socket or an option, with its menu and its problem.
Rectangle {
    id: card

    default property alias content: body.data
    required property string pointer
    readonly property real room: body.width
    // Whether it has an id.
    property bool titled: true

    border.color: Theme.line
    color: Theme.raised
    height: body.height + 24
    objectName: "card"
    radius: 8
    width: parent?.width ?? 0

    FieldPresenter {
        id: field

        pointer: card.pointer
    }
    Column {
        id: body

        spacing: 6
        width: card.width - 48
        x: 12
        y: 12

        Labelled {
            id: name

            label: qsTr("Name")
            visible: card.titled

            TitleField {
                font: Theme.title
                framed: true
                pointer: card.pointer
                width: Math.min(name.room, 320)
            }
        }
        TroubleLine {
            trouble: field.trouble
            width: body.width

            onFixRequested: field.fix()
        }
    }
    ActionsButton {
        anchors.right: parent.right
        anchors.rightMargin: 4
        pointer: card.pointer
        y: 11
    }
}
