pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

Column {
    id: list

    required property AimPresenter aims

    width: parent?.width ?? 0

    Repeater {
        model: list.aims.bans

        RowLayout {
            id: ban

            required property string label
            required property string pointer

            width: list.width

            Words {
                Layout.fillWidth: true
                color: Theme.text
                text: ban.label
                wraps: true
            }
            PushButton {
                glyph: "x"
                iconOnly: true
                objectName: "lift " + ban.pointer
                text: qsTr("Lift this ban")

                onClicked: list.aims.lift(ban.pointer)
            }
        }
    }
}
