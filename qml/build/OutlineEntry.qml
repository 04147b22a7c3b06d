import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// One row of the outline. A definition can be dragged up or down its list.
Item {
    id: entry

    required property badge actor
    required property string glyph
    required property int severity
    required property int index
    readonly property bool isCurrent: index === outline.currentRow
    required property bool isList
    required property bool isOpen
    required property string label
    required property string note
    required property WorldOutline outline
    required property string pointer
    readonly property int shift: hand.dragging && glyph === "" ? Math.round(hand.offset.y / height) : 0

    signal chosen

    height: glyph === "" ? 26 : 28
    objectName: "entry " + pointer
    z: hand.dragging ? 2 : 1
    Accessible.name: label
    Accessible.role: Accessible.ListItem
    Accessible.selected: isCurrent

    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: 8
        anchors.rightMargin: 9
        border.color: Theme.accent
        border.width: entry.isCurrent && entry.ListView.view?.activeFocus ? 1 : 0
        color: entry.isCurrent ? Theme.accentSoft : Theme.raised
        radius: 6
        visible: entry.isCurrent || hover.hovered || hand.dragging
    }
    Rectangle {
        color: Theme.accent
        height: 2
        visible: entry.shift !== 0
        width: parent.width - 40
        x: 28
        y: (entry.shift + (entry.shift > 0 ? 1 : 0)) * entry.height - 1
    }
    HoverHandler {
        id: hover
    }
    DragArea {
        id: hand

        onDropped: offset => Commands.shift(entry.pointer, Math.round(offset.y / entry.height))
        onTapped: {
            entry.chosen();
            const pointer = entry.pointer;
            if (entry.isList)
                entry.outline.setOpen(pointer, !entry.isOpen || !entry.isCurrent);
            Navigation.go(pointer);
        }
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 10
        anchors.rightMargin: 14
        spacing: 6

        Item {
            implicitHeight: entry.height
            implicitWidth: 16

            Icon {
                anchors.centerIn: parent
                color: Theme.textMuted
                name: !entry.isList ? "" : entry.isOpen ? "chevron-down" : "chevron-right"
                width: 10
            }
            MouseArea {
                anchors.fill: parent
                enabled: entry.isList

                onClicked: entry.outline.setOpen(entry.pointer, !entry.isOpen)
            }
        }
        Item {
            implicitHeight: 16
            implicitWidth: 16

            Icon {
                anchors.centerIn: parent
                name: entry.glyph
                visible: entry.glyph !== ""
            }
            Avatar {
                actor: entry.actor
                anchors.fill: parent
                visible: entry.actor.name !== ""
            }
        }
        Words {
            Layout.fillWidth: true
            color: entry.isCurrent ? Theme.accent : entry.glyph === "" ? Theme.textSecondary : Theme.text
            font: entry.glyph === "" ? Theme.body : Theme.control
            text: entry.label
        }
        SeverityMark {
            severity: entry.severity
        }
        Words {
            color: Theme.textMuted
            font: Theme.caption
            text: entry.note
        }
        PushButton {
            focusPolicy: Qt.NoFocus
            glyph: "plus"
            horizontalPadding: 3
            iconOnly: true
            implicitHeight: 20
            objectName: "new " + entry.pointer
            text: qsTr("Add to %1").arg(entry.label)
            visible: entry.isList

            onClicked: Commands.add(entry.pointer)
        }
    }
}
