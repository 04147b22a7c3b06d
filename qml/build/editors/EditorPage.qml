pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The frame of an editor: the title of its definition, its own problem, and then its parts.
ScrollColumn {
    id: page

    readonly property Heading heading: named
    default property alias parts: column.data
    required property Playback playback
    required property string pointer

    Heading {
        id: named

        pointer: page.pointer
    }
    FieldPresenter {
        id: field

        pointer: page.pointer
    }
    Column {
        id: column

        bottomPadding: 24
        topPadding: 14
        width: Math.min(page.width - 48, 1000)
        x: 24

        Column {
            bottomPadding: 14
            spacing: 8
            width: column.width

            When {
                holds: named.isDefinition

                RowLayout {
                    spacing: 2
                    width: column.width

                    Avatar {
                        actor: named.actor
                        implicitHeight: 26
                        implicitWidth: 26
                        visible: named.list === "actors"
                    }
                    TitleField {
                        Layout.fillWidth: true
                        Layout.leftMargin: named.list === "actors" ? 0 : -8
                        font: named.list === "verbs" ? Theme.title : Theme.headline
                        pointer: page.pointer
                    }
                }
            }
            Remark {
                font: Theme.body
                text: named.isDefinition ? "" : named.purpose
            }
            LinkButton {
                objectName: "add " + page.pointer
                text: qsTr("New %1").arg(named.singular)
                visible: !named.isDefinition && named.list !== ""

                onClicked: Commands.add(page.pointer)
            }
            TroubleLine {
                trouble: field.trouble
                width: column.width

                onFixRequested: field.fix()
            }
        }
    }
}
