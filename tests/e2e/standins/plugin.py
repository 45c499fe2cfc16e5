"""Serves a stand-in plugin as Pulumi expects."""

from concurrent.futures import ThreadPoolExecutor

import grpc


def serve(register, servicer):
    server = grpc.server(ThreadPoolExecutor(16), options=[("grpc.max_receive_message_length", -1)])
    register(servicer, server)
    port = server.add_insecure_port("127.0.0.1:0")
    server.start()
    print(port, flush=True)
    try:
        server.wait_for_termination()
    except KeyboardInterrupt:
        server.stop(0).wait()
