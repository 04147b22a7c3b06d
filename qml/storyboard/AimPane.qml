pragma ComponentBehavior: Bound
import QtQuick
import Dramaturg
import Dramaturg.App

// The aim that is open.
Pane {
    id: pane

    required property string pointer

    title: qsTr("Aim")

    tools: [
        ActionsButton {
            pointer: pane.pointer
            visible: pane.pointer !== ""
        }
    ]

    ScrollColumn {
        anchors.fill: parent

        Remark {
            padding: 16
            text: pane.pointer === "" ? qsTr("Click an aim to edit it.") : ""
        }
        When {
            holds: pane.visible && pane.pointer !== ""

            Column {
                bottomPadding: 12
                spacing: 10
                topPadding: 12
                width: pane.width - 28
                x: 16

                TitleField {
                    font: Theme.headline
                    pointer: pane.pointer
                    width: pane.width - 28
                }
                AimForm {
                    pointer: pane.pointer
                }
            }
        }
    }
}
