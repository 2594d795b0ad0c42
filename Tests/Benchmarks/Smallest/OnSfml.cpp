#include <SFML/Graphics.hpp>

int main() {
    sf::RenderWindow window({800, 480}, "Smallest");
    while (window.isOpen()) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) window.close();
        }
        window.clear(sf::Color::Blue);
        window.display();
    }
}
