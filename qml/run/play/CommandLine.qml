import QtQuick
import QtQuick.Layouts
import Dramaturg
import Dramaturg.App

// Where the player types. Up and Down bring back earlier commands.
RowLayout {
    id: line

    required property CommandModel typing
    // How far back the command in the field is.
    property int recalled: 0

    function recall(back: int): void {
        if (back === 0 || (back > 0 && typing.recall(back) !== "")) {
            recalled = back;
            field.text = back === 0 ? "" : typing.recall(back);
        }
    }

    spacing: 8
    visible: typing.asks

    onVisibleChanged: soon.running = visible

    // Not at once, because the field that loses the focus may change the story.
    Timer {
        id: soon

        interval: 0

        onTriggered: field.forceActiveFocus()
    }

    Connections {
        function onRestored(): void {
            field.forceActiveFocus();
        }

        target: line.typing
    }
    Field {
        id: field

        Layout.fillWidth: true
        Layout.preferredHeight: 32
        font: Theme.body
        glyph: "chevron-right"
        maximumLength: 500
        objectName: "command"
        placeholderText: qsTr("Type a command, such as: go north")
        Accessible.name: qsTr("Command")

        Keys.onDownPressed: line.recall(line.recalled - 1)
        Keys.onUpPressed: line.recall(line.recalled + 1)
        onAccepted: {
            line.typing.type(text);
            line.recall(0);
        }
    }
    PushButton {
        id: hint

        glyph: "lightbulb"
        iconOnly: line.width < 460
        objectName: "whatWorks"
        outlined: true
        text: qsTr("What works here")
        tip: qsTr("The commands that would change something now")

        onClicked: {
            field.forceActiveFocus();
            line.typing.offerCommands(hint);
        }
    }
}
