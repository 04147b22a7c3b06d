import QtQuick
import QtQuick.Templates as T
import Dramaturg
import Dramaturg.App

// A story in paragraphs. Its text can be selected and copied, and a click picks a passage.
Flickable {
    id: view

    property color ink: Theme.textSecondary
    required property Prose prose

    signal opened(passage: int)
    signal picked(passage: int)
    // Up or Down has been pressed.
    signal stepped(direction: int)

    function scrollTo(place: real): void {
        contentY = Math.max(0, Math.min(place, contentHeight - height));
    }
    function show(passage: int): void {
        if (passage < 0)
            return;
        const top = page.positionToRectangle(binding.startOf(passage)).y;
        const bottom = page.positionToRectangle(binding.endOf(passage)).bottom;
        scrollTo(Math.min(Math.max(contentY, bottom + 12 - height), top - 12));
    }
    function showEnd(): void {
        scrollTo(contentHeight);
    }

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: prose.count > 0 ? page.height : 0
    interactive: false

    T.ScrollBar.vertical: Scroller {}

    onContentHeightChanged: scrollTo(contentY)

    WheelHandler {
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad

        onWheel: event => view.scrollTo(view.contentY - (event.pixelDelta.y !== 0 ? event.pixelDelta.y : event.angleDelta.y * 0.6))
    }
    ProseDocument {
        id: binding

        document: page.textDocument
        prose: view.prose
    }
    TextEdit {
        id: page

        activeFocusOnTab: view.prose.count > 0 || activeFocus
        color: view.ink
        font: Theme.prose
        leftPadding: 16
        objectName: view.objectName + " text"
        readOnly: true
        rightPadding: Math.max(18, view.width - 720)
        selectByMouse: true
        selectedTextColor: Theme.textOnAccent
        selectionColor: Theme.accent
        textFormat: TextEdit.PlainText
        topPadding: 4
        width: view.width
        wrapMode: TextEdit.Wrap
        Accessible.name: view.Accessible.name
        Accessible.readOnly: true
        Accessible.role: Accessible.EditableText

        Keys.onDownPressed: view.stepped(1)
        Keys.onPressed: event => {
            event.accepted = event.key === Qt.Key_PageUp || event.key === Qt.Key_PageDown;
            if (event.accepted)
                view.scrollTo(view.contentY + (event.key === Qt.Key_PageUp ? -0.9 : 0.9) * view.height);
        }
        Keys.onReturnPressed: view.opened(view.prose.selected)
        Keys.onUpPressed: view.stepped(-1)

        TapHandler {
            id: tap

            // Qt 6.4 takes a drag that selects text for a tap.
            function passage(): int {
                const from = tap.point.pressPosition;
                const to = tap.point.position;
                return Math.hypot(to.x - from.x, to.y - from.y) > 6 ? -1 : binding.passageAt(page.positionAt(to.x, to.y));
            }

            onDoubleTapped: view.opened(passage())
            onSingleTapped: view.picked(passage())
        }
    }
}
