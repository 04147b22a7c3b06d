pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// Conditions, statements, reasons, a filter or one value, as builder rows.
Column {
    id: column

    property string addText: [qsTr("Condition"), qsTr("Effect"), "", qsTr("Reason"), qsTr("Narrow it")][kind]
    property alias kind: rowBuilder.kind
    // What it means to leave it empty.
    property string placeholder
    property alias pointer: rowBuilder.pointer

    spacing: 6

    Builder {
        id: rowBuilder

        onRowSought: row => {
            focusing.row = row;
            focusing.start();
        }
    }
    // The row may not have been made yet.
    Timer {
        id: focusing

        property int row

        interval: 0

        onTriggered: (lines.itemAt(row) as BuilderLine)?.takeFocus()
    }
    Repeater {
        id: lines

        model: rowBuilder.rows

        BuilderLine {
            builder: rowBuilder
            placeholder: column.placeholder
            pointer: column.pointer
            removable: !rowBuilder.isWhole && (column.kind !== Builder.Filter || index > 0)
            width: column.width
        }
    }
    Row {
        spacing: 10
        visible: !rowBuilder.isWhole

        LinkButton {
            id: add

            objectName: "add " + rowBuilder.pointer
            text: column.addText

            onClicked: rowBuilder.offerNew(add)
        }
        Words {
            anchors.verticalCenter: parent.verticalCenter
            color: Theme.textMuted
            text: rowBuilder.rows.count === 0 ? column.placeholder : ""
            width: column.width - x
        }
    }
}
