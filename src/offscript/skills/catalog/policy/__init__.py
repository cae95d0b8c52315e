"""What the assistant does next.

A policy only picks a decision. Which item is offered, what is said of it and whether an order is placed are
outside its reach, so no policy can state a false fact or order without acceptance.
"""
