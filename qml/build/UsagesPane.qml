pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Pane {
    id: pane

    note: usages.rows.count > 0 ? usages.rows.count : ""
    ruled: false
    tip: qsTr("Every place that names what you are editing")
    title: qsTr("Usages")

    Places {
        id: usages

        pointer: Navigation.page
    }
    Remark {
        leftPadding: 16
        text: usages.rows.count > 0 ? "" : usages.pointer.lastIndexOf("/") > 0 ? qsTr("Nothing names this.") : qsTr("Pick a definition to see where it is used.")
    }
    List {
        id: list

        anchors.fill: parent
        model: usages.rows
        objectName: "usages"

        delegate: Pressable {
            id: usage

            required property string glyph
            required property string label
            required property string note
            required property string pointer

            height: 28
            horizontalPadding: 16
            leftInset: 8
            objectName: "usage " + pointer
            rightInset: 9
            text: label
            width: list.width

            contentItem: RowLayout {
                spacing: 8

                Icon {
                    color: Theme.textMuted
                    name: usage.glyph
                }
                Words {
                    Layout.fillWidth: true
                    text: usage.label
                }
                Words {
                    color: Theme.textMuted
                    font: Theme.caption
                    text: usage.note
                }
            }

            onClicked: Navigation.go(pointer)
        }
    }
}
