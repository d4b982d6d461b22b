from balcao.channels.whatsapp.sending import queue_message
from balcao.inbox.conversations import message_outgoing

message_outgoing.connect(queue_message)
