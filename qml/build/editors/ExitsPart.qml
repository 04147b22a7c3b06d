pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// The ways out of one stage.
Part {
    id: part

    property alias pointer: exits.pointer

    note: exits.worldHasExits ? qsTr("Actors find their way by exits alone") : qsTr("With no exits anywhere, a walk takes the straight-line distance on the map")
    title: qsTr("Exits")
    wide: true

    Exits {
        id: exits
    }
    Remark {
        objectName: "walks"
        text: exits.walks
    }
    Repeater {
        model: exits.rows

        RowLayout {
            id: exit

            required property bool goesBack
            required property int index
            required property string pointer

            spacing: 6
            width: part.room

            ValueField {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 160
                pointer: exit.pointer + "/to"
            }
            ValueField {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: true
                Layout.preferredWidth: 100
                placeholder: qsTr("such as: north")
                pointer: exit.pointer + "/name"
            }
            ValueField {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: 80
                pointer: exit.pointer + "/minutes"
            }
            Words {
                text: qsTr("min")
            }
            ValueField {
                Layout.alignment: Qt.AlignTop
                Layout.fillWidth: true
                Layout.preferredWidth: 100
                placeholder: qsTr("only when…")
                pointer: exit.pointer + "/when"
            }
            Segments {
                current: exit.goesBack ? 0 : 1
                labels: [qsTr("Two-way"), qsTr("One-way")]

                onPicked: way => exits.setGoesBack(exit.index, way === 0)
            }
            PushButton {
                glyph: "x"
                iconOnly: true
                text: qsTr("Remove this exit")

                onClicked: Commands.remove(exit.pointer)
            }
        }
    }
    LinkButton {
        id: add

        objectName: "addExit"
        text: qsTr("Exit")

        onClicked: exits.offerStage(add)
    }
}
